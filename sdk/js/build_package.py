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

# The wheel tags that Pyodide 314 can load. Change them together with its version in package.json.
PYODIDE_TAGS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
WHEELS = {
    "msgspec": ["--constraint", str(ROOT / "constraints.txt"), "msgspec"],
    "numpy": ["numpy==2.6.0rc1"],  # No earlier version has a wheel for Pyodide on PyPI.
}


def compile_client() -> None:
    subprocess.run([TOOLS / "tsc", "--project", PACKAGE], check=True)
    shutil.copy(ROOT / "openapi/arbitre.d.ts", DIST / "schema.d.ts")


def zip_rules() -> None:
    """Zip the Python package with all its data files, but without the playground."""
    source = ROOT / "service"
    files = {
        file.relative_to(source).as_posix(): file
        for file in sorted(source.glob("arbitre/**/*"))
        if file.is_file() and not {"playground", "__pycache__"} & {*file.relative_to(source).parts}
    }
    with ZipFile(OFFLINE / "rules.zip", "w") as archive:
        for name, file in (files | {"bridge.py": PACKAGE / "src/offline/bridge.py"}).items():
            # Without dates, unchanged rules give an identical file, so browsers keep their cache.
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
    """Write the size of each download, so that a browser can report progress."""
    pyodide = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    files = {name: PACKAGE / "node_modules/pyodide" / name for name in pyodide}
    files |= {file.stem: file for file in OFFLINE.iterdir() if file.suffix in (".whl", ".zip")}
    sizes = {name: file.stat().st_size for name, file in sorted(files.items())}
    (OFFLINE / "sizes.js").write_text(f"export const SIZES = {json.dumps(sizes)};\n")


def bundle_worker() -> None:
    """Bundle the worker with its imports, because a user's bundler copies only that one file."""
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
