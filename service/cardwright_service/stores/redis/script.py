"""Calling the operations of a Lua script. `lua/shared.lua` says how their arguments travel."""

import hashlib
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import orjson

Command = tuple[bytes | str | int, ...]

_RUN = b"return operations[ARGV[1]](cjson.decode(ARGV[2]))"
_FIRST_BYTES = 3  # their index in ARGV


class Script:
    def __init__(self, name: str) -> None:
        shared, own = (files(__package__) / "lua" / f"{each}.lua" for each in ("shared", name))
        self.text = shared.read_bytes() + own.read_bytes() + _RUN
        self.sha = hashlib.sha1(self.text, usedforsecurity=False).hexdigest().encode()

    def __call__(self, operation: str, **arguments: object) -> "Call":
        blobs: list[bytes] = []

        def index_of(blob: bytes) -> int:
            blobs.append(blob)
            return _FIRST_BYTES + len(blobs) - 1

        return Call(self, (operation, orjson.dumps(arguments, default=index_of), *blobs))


class Call(NamedTuple):
    script: Script
    arguments: Command

    def command(self, keys: Sequence[bytes], with_text: bool) -> Command:
        script = (b"EVAL", self.script.text) if with_text else (b"EVALSHA", self.script.sha)
        return (*script, len(keys), *keys, *self.arguments)
