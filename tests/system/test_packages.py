"""Both packages install and run outside the checkout."""

import httpx
import pytest

from arbitre._process import running_service
from tests.samples import ROOT
from tests.system.tools import run


@pytest.fixture(params=["wheel", "git URL"])
def install(request, repository, tmp_path):
    def into_new_environment(subdirectory):
        if request.param == "wheel":
            run("python", "-m", "build", "--outdir", tmp_path / "dist", repository / subdirectory)
            (source,) = (tmp_path / "dist").glob("*.whl")
        else:
            source = f"git+{repository.as_uri()}" + (
                subdirectory and f"#subdirectory={subdirectory}"
            )
        run("python", "-m", "venv", tmp_path / "venv")
        run(tmp_path / "venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt", source)
        repository.rename(tmp_path / "gone")
        return tmp_path / "venv/bin"

    return into_new_environment


def test_the_service_serves_its_pages_and_passes_its_own_cases(install, tmp_path):
    arbitre = install("") / "arbitre"
    with running_service(command=[arbitre]) as service:
        assert " passed, 0 failed" in run(
            arbitre, "conformance", service.url, "--topic", "-", cwd=tmp_path
        )
        for path in ("/", "/playground/attrep/view.js", "/docs", "/docs/swagger-ui-bundle.js"):
            assert httpx.get(service.url + path).status_code == 200


def test_the_sdk_needs_only_httpx_and_msgspec(install, arbitre_url, tmp_path):
    programs = install("sdk")
    assert "Requires: httpx, msgspec\n" in run(programs / "pip", "show", "arbitre-sdk")
    assert list(programs.parent.glob("lib/*/site-packages/arbitre_sdk/py.typed"))
    code = f"import arbitre_sdk; client = arbitre_sdk.Client({arbitre_url!r});"
    code += "print(client.sept_jours.draw_deal(seed='7').dice)"
    assert run(programs / "python", "-c", code, cwd=tmp_path) == "[2, 4, 3, 5]\n"
