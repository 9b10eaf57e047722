"""Compiles what a page imports ahead of time, which would otherwise take half of its start.

Only Pyodide can write bytecode for Pyodide, and here that needs Node.js. Without it, a page
compiles for itself.
"""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from gamescore.places import write_atomically

_RUN = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.FS.writeFile("/gamescore.zip", readFileSync("gamescore.zip"));
python.runPython(readFileSync("compile.py", "utf8"));
writeFileSync("bytecode.zip", python.FS.readFile("/bytecode.zip"));
"""
_COMPILE = """
import sys, zipfile
course = zipfile.ZipFile("/gamescore.zip")
course.extractall("/course")
sys.path.insert(0, "/course")
import gamescore.hosts.page, gamescore.activities.table.table, gamescore.activities.results.box
from importlib.util import MAGIC_NUMBER, cache_from_source
import marshal

def compiled(archive, name, folder, optimize=0):
    code = compile(archive.read(name), folder + name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + b"\\1" + bytes(11) + marshal.dumps(code)  # 1: never check the source

library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
used = {file.removeprefix(library.filename + "/") for file in files} & {*library.namelist()}
with zipfile.ZipFile("/bytecode.zip", "w") as out:
    for name in used:
        out.writestr(name + "c", compiled(library, name, "/library/", optimize=2))  # no docstrings
    for name in course.namelist():
        if name.endswith(".py"):
            out.writestr(cache_from_source(name), compiled(course, name, "/course/"))
"""


def bytecode(files: dict[str, bytes], cache: Path) -> dict[str, bytes]:
    """The .pyc files for Pyodide's own files and gamescore.zip, or none."""
    inputs = files | {"run.mjs": _RUN.encode(), "compile.py": _COMPILE.encode()}
    key = hashlib.sha256(b"".join(inputs.values())).digest()
    kept = cache / "bytecode"
    with suppress(OSError, zipfile.BadZipFile):
        if (packed := kept.read_bytes()).startswith(key):
            return unzipped(packed.removeprefix(key))
    try:
        packed = _compiled(inputs)
    except (OSError, subprocess.SubprocessError):
        print("The games will start a second or two sooner if you export with Node.js installed.")
        return {}
    with suppress(OSError):  # with no cache it is only compiled again next time
        write_atomically(kept, key + packed)
    return unzipped(packed)


def _compiled(inputs: dict[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in inputs.items():
            Path(scratch, name).write_bytes(data)
        run = [shutil.which("node") or "node", "run.mjs"]
        subprocess.run(run, cwd=scratch, check=True, capture_output=True, timeout=300)
        return Path(scratch, "bytecode.zip").read_bytes()


def unzipped(packed: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
