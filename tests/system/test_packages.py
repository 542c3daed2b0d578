"""Both packages install and run outside the checkout."""

import sysconfig

import httpx
import pytest

from arbitre._process import running_service
from tests.samples import ROOT
from tests.system.tools import run


@pytest.fixture(params=["wheel", "git URL"])
def install(request, repository, tmp_path):
    def into_new_environment(subdirectory, *options):
        if request.param == "wheel":
            run("python", "-m", "build", "--outdir", tmp_path / "dist", repository / subdirectory)
            (source,) = (tmp_path / "dist").glob("*.whl")
        else:
            source = f"git+{repository.as_uri()}" + (
                subdirectory and f"#subdirectory={subdirectory}"
            )
        run("python", "-m", "venv", "--without-pip", tmp_path / "venv")
        pip = ["pip", "--python", tmp_path / "venv", "install", "--no-compile", *options]
        run(*pip, "--constraint", ROOT / "constraints.txt", source)
        repository.rename(tmp_path / "gone")
        return tmp_path / "venv/bin", next(tmp_path.glob("venv/lib/*/site-packages"))

    return into_new_environment


def test_the_service_serves_its_pages_and_passes_its_own_cases(install, tmp_path):
    # The image's test installs the dependencies afresh, and sends every case.
    programs, packages = install("", "--no-deps")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    with running_service(command=[programs / "arbitre"]) as service:
        options = [service.url, "--topic", "descriptions", "--topic", "rooms"]
        report = run(programs / "arbitre", "conformance", *options, cwd=tmp_path)
        assert " passed, 0 failed" in report
        for path in ("/", "/playground/attrep/view.js", "/docs", "/docs/swagger-ui-bundle.js"):
            assert httpx.get(service.url + path).status_code == 200


def test_the_sdk_needs_only_httpx_and_msgspec(install, arbitre_url, tmp_path):
    programs, packages = install("sdk")
    shown = run("pip", "--python", programs / "python", "show", "arbitre-sdk")
    assert "Requires: httpx, msgspec\n" in shown
    assert (packages / "arbitre_sdk/py.typed").exists()
    code = f"import arbitre_sdk; client = arbitre_sdk.Client({arbitre_url!r});"
    code += "print(client.sept_jours.draw_deal(seed='7').dice)"
    assert run(programs / "python", "-c", code, cwd=tmp_path) == "[2, 4, 3, 5]\n"
