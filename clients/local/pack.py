"""Runs in Pyodide. Writes one zip of the standard library, the service and all that it imports.

What the start imports is compiled, since compiling it in a browser would take most of the start.
"""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module, util
from pathlib import Path
from typing import Any

BORROWED = ("protobuf", "googleapis-common-protos", "marshmallow")
# The large parts of the standard library that no game has a use for, unless the start imports them.
UNUSED = """
    _pydatetime _pyio _pyrepl argparse bdb concurrent configparser ctypes dbm doctest email
    encodings ftplib html http imaplib logging mailbox multiprocessing optparse pdb pickletools
    platform plistlib poplib pstats pydoc smtplib socketserver sqlite3 tarfile trace unittest
    urllib wsgiref xml xmlrpc zoneinfo
"""
# But a request in any of these is read as a server reads it.
ENCODINGS = ("ascii", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "cp437")

# The module that the line imports. It names its games, as a search for them is slow. Its imports
# make much that lasts and no garbage, so the collector waits.
START = """
import gc
gc.disable()
from pkgutil import resolve_name
from cardwright import RULESETS
RULESETS.data = {{one.id: one for entry in {entries} for one in resolve_name(entry)}}
from cardwright_service.local.carried import call
gc.freeze()
gc.enable()
"""


def pack(entries: list[str]) -> str:
    """Takes each game's entry point, and returns the reply to ListRulesets."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    folders = sorted(Path("/packages").iterdir())
    sys.path += map(str, folders)
    start = START.format(entries=entries)
    rulesets = rehearse(start)
    whole = {entry.partition(":")[0].partition(".")[0] for entry in entries}
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    from zipfile import ZipFile, ZipInfo  # only now, so as not to count as loaded

    with ZipFile("/dist/python.zip", "w") as packed:

        def add(name: str, data: bytes) -> None:
            packed.writestr(ZipInfo(name), data)  # undated, so builds are equal

        with ZipFile(library) as source:
            for name in source.namelist():
                if f"{library}/{name}" in loaded:
                    add(f"{name}c", compiled(name, source.read(name), optimize=2))
                elif name.partition("/")[0].removesuffix(".py") not in UNUSED.split():
                    add(name, source.read(name))
        for name, file in sorted(files_in(folders, whole, loaded)):
            if name.endswith(".py"):
                optimize = 0 if name.partition("/")[0].removesuffix(".py") in whole else 2
                add(f"{name}c", compiled(name, file.read_bytes(), optimize))
            else:
                add(name, file.read_bytes())
        add("start.pyc", compiled("start.py", start.encode(), optimize=0))
    Path("/dist/licenses.md").write_text("\n".join(licenses()))
    return rulesets


def rehearse(start: str) -> str:
    """Import all that a first deal needs."""
    names: dict[str, Any] = {}
    exec(start, names)
    call = names["call"]
    for name in ENCODINGS:
        import_module(f"encodings.{name}")
    rulesets: str = call("ListRulesets", "", "{}")
    for ruleset in json.loads(rulesets)["response"]["rulesets"]:
        game = json.loads(call("CreateGame", "", json.dumps({"ruleset": ruleset["id"]})))[
            "response"
        ]
        about = json.dumps({"gameId": game["gameId"], "state": game["state"], "seat": 0})
        json.loads(call("Deal", game["hostKey"], about))["response"]
    return rulesets


def files_in(
    folders: list[Path], whole: set[str], loaded: set[str | None]
) -> Iterator[tuple[str, Path]]:
    """The modules that are loaded, and every file of the engine and of each game."""
    for folder in folders:
        files = {Path(file) for file in loaded if file and Path(file).is_relative_to(folder)}
        files.update(file for package in whole for file in folder.glob(f"{package}/**/*.*"))
        for file in files:
            if file.is_file() and file.suffix not in (".pyc", ".so", ".pyd"):
                yield str(file.relative_to(folder)), file


def compiled(name: str, source: bytes, optimize: int) -> bytes:
    """A .pyc file whose header names no source to check it against."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def licenses() -> Iterator[str]:
    from importlib import metadata

    yield "# Licences\n\nPyodide is under the Mozilla Public License 2.0, and its source is at"
    yield "https://github.com/pyodide/pyodide. Python is under the PSF License, version 2:"
    yield "https://docs.python.org/3/license.html.\n"
    for name in ("cardwright", *BORROWED):
        files = [file for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
        yield f"## {name}\n\n{files[0].read_text()}"
