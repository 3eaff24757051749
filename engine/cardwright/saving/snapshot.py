"""A game's state as bytes: a mark, the format's version, the state, and a checksum."""

import json
import zlib
from functools import lru_cache
from io import BytesIO

from cardwright.core.history import History
from cardwright.core.scores import Sheet
from cardwright.core.state import State
from cardwright.errors import BadInput
from cardwright.registry import Setup, set_up
from cardwright.saving.codecs import (
    BLOB,
    BYTE,
    FLAG,
    SHORT,
    UNREADABLE,
    Layout,
    converted,
    numbers,
    optional,
    record,
    sized,
)

MARK = b"CW"
VERSION = 1
_HEADER = MARK + bytes([VERSION])


@lru_cache(maxsize=1024)
def _write_setup(setup: Setup) -> bytes:
    return json.dumps([setup.ruleset.id, dict(setup.options)], separators=(",", ":")).encode()


@lru_cache(maxsize=1024)
def _read_setup(data: bytes) -> Setup:
    ruleset, options = json.loads(data)
    return set_up(ruleset, dict(options))


_SMALL_FIGURES = numbers("B", tuple)
_HISTORY = record(
    History,
    seed=converted(sized(BYTE), bytes.fromhex, bytes.hex),
    bags_before=_SMALL_FIGURES,
    packed=BLOB,
)
_STATE = Layout(
    setup=converted(sized(SHORT), _write_setup, _read_setup),
    secret=sized(BYTE),
    seeded=FLAG,
    resumed=FLAG,
    given_deal=FLAG,
    sheet=record(
        Sheet,
        totals=numbers("i", tuple),
        bags=_SMALL_FIGURES,
        hands_played=SHORT,
        rows=BLOB,
        places=_SMALL_FIGURES,
    ),
    turns=numbers("I"),
    history=_HISTORY,
    previous=optional(_HISTORY),
)


def dump_state(state: State) -> bytes:
    data = _HEADER + _STATE.write(state) + state.setup.rules.layout.write(state.hand)
    return data + _checksum(data)


def load_state(snapshot: object) -> State:
    if not isinstance(snapshot, bytes | bytearray | memoryview):
        raise _bad_snapshot("A snapshot is the bytes that dump() returned.")
    snapshot = bytes(snapshot)
    data = snapshot[:-4]
    if len(data) < len(_HEADER) or not data.startswith(MARK):
        raise _bad_snapshot("This is not a Cardwright snapshot.")
    if snapshot[-4:] != _checksum(data):
        raise _bad_snapshot("The snapshot is damaged.")
    if (version := data[len(MARK)]) != VERSION:
        message = f"This snapshot has format {version}. Upgrade Cardwright to open it."
        raise _bad_snapshot(message, version=version)
    try:
        return _read_state(BytesIO(data[len(_HEADER) :]))
    except UNREADABLE:
        raise _bad_snapshot("The snapshot is damaged, or from a later Cardwright.") from None


def _read_state(source: BytesIO) -> State:
    state = object.__new__(State)
    _STATE.read_into(state, source)
    rules = state.setup.rules
    state.hand = rules.new_hand()
    rules.layout.read_into(state.hand, source)
    if source.read(1):
        raise ValueError("bytes left over")
    return state


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def _bad_snapshot(message: str, **details: object) -> BadInput:
    return BadInput("BAD_SNAPSHOT", message, **details)
