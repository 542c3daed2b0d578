import fcntl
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
def make_once(tmp_path_factory, testrun_uid):
    """Runs `make TARGET` once for the whole run, however many of its workers ask."""

    def make(target, *options):
        path = tmp_path_factory.getbasetemp().parent / f"{testrun_uid}.{target}"
        with path.open("a") as note:
            fcntl.flock(note, fcntl.LOCK_EX)
            if not path.read_text():
                run("make", target, *options)
                note.write("made")

    return make


@pytest.fixture(scope="session")
def js_package(make_once):
    """The packed JavaScript client."""
    make_once("js")
    (package,) = ROOT.glob("dist/arbitre-sdk-*.tgz")
    return package


@pytest.fixture(scope="module")
def browser():
    """Chromium without its windows and menus, which would take half of a test's time."""
    with chromium("chromium-headless-shell") as launched:
        yield launched
