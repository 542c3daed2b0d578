import shutil
import subprocess

import pytest

from tests.samples import ROOT
from tests.system.browsers import chromium
from tests.system.tools import git, run


@pytest.fixture
def repository(tmp_path):
    """A new git repository that holds this working tree as one commit."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (tmp_path / "repository" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "repository" / name)
    for command in ("init --quiet", "add --all", "commit --quiet --message Release"):
        git(tmp_path / "repository", *command.split())
    return tmp_path / "repository"


@pytest.fixture(scope="session")
def js_package():
    """The packed JavaScript client."""
    run("make", "js")
    (package,) = ROOT.glob("dist/arbitre-sdk-*.tgz")
    return package


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched
