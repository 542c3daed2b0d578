"""Fills sdk/js/dist with all that the npm package carries. `make js` then packs it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE = Path(__file__).parent
ROOT = PACKAGE.parent.parent
TOOLS = PACKAGE / "node_modules/.bin"
DIST = PACKAGE / "dist"
OFFLINE = DIST / "offline"

# What Pyodide 314 can load. Change these together with its version in package.json.
PYODIDE_TAGS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
WHEELS = {
    "msgspec": ["--constraint", str(ROOT / "constraints.txt"), "msgspec"],
    "numpy": ["numpy==2.6.0rc1"],  # No earlier version has a wheel for Pyodide on PyPI.
}


def compile_client() -> None:
    subprocess.run([TOOLS / "tsc", "--project", PACKAGE], check=True)
    shutil.copy(ROOT / "openapi/arbitre.d.ts", DIST / "schema.d.ts")


def zip_rules() -> None:
    """The Python package with all its data files, but without the playground."""
    source = ROOT / "service"
    files = {
        file.relative_to(source).as_posix(): file
        for file in sorted(source.glob("arbitre/**/*"))
        if file.is_file() and not {"playground", "__pycache__"} & {*file.relative_to(source).parts}
    }
    with ZipFile(OFFLINE / "rules.zip", "w") as archive:
        for name, file in (files | {"bridge.py": PACKAGE / "src/offline/bridge.py"}).items():
            # With no date, the same rules make the same file, which browsers need not fetch again.
            archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)


def download_wheels() -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-deps", "--only-binary", ":all:", *PYODIDE_TAGS]
    for name, requirement in WHEELS.items():
        with TemporaryDirectory() as folder:
            subprocess.run([*pip, "--dest", folder, *requirement], check=True)
            (wheel,) = Path(folder).iterdir()
            shutil.move(wheel, OFFLINE / f"{name}.whl")


def write_sizes() -> None:
    """For the progress that a browser reports."""
    pyodide = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    files = {name: PACKAGE / "node_modules/pyodide" / name for name in pyodide}
    files |= {file.stem: file for file in OFFLINE.iterdir() if file.suffix in (".whl", ".zip")}
    sizes = {name: file.stat().st_size for name, file in sorted(files.items())}
    (OFFLINE / "sizes.js").write_text(f"export const SIZES = {json.dumps(sizes)};\n")


def bundle_worker() -> None:
    """A user's bundler copies this one file, so it must hold all that it imports."""
    options = ["--bundle", "--format=esm", "--allow-overwrite", "--log-level=warning"]
    command: list[str | Path] = [TOOLS / "esbuild", "worker.js", "--outfile=worker.js"]
    subprocess.run([*command, *options], cwd=OFFLINE, check=True)


if __name__ == "__main__":
    shutil.rmtree(DIST, ignore_errors=True)
    compile_client()
    zip_rules()
    download_wheels()
    write_sizes()
    bundle_worker()
