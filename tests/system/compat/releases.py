"""The releases, and their files as git has them."""

import io
import subprocess
import tarfile

from tests.samples import ROOT

RELEASES = {"1.0": "4ee7c22", "1.1": "8f88ce8", "1.2": "b835c2e"}
LAST = list(RELEASES)[-1]


def released_files(release, *paths):
    """The text of each file under these paths, by its name."""
    archive = subprocess.check_output(["git", "archive", RELEASES[release], *paths], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {each.name: tar.extractfile(each).read().decode() for each in tar if each.isfile()}
