"""A game's state as bytes: a mark, the format's version, the state, and a checksum."""

import json
import zlib
from functools import lru_cache
from io import BytesIO

from cardwright.core.history import History
from cardwright.core.scores import Sheet
from cardwright.core.state import Setup, State
from cardwright.errors import BadInput, excerpt
from cardwright.registry import RULESETS, set_up
from cardwright.saving import versions
from cardwright.saving.codecs import (
    BLOB,
    BYTE,
    FLAG,
    SHORT,
    Additions,
    Codec,
    Layout,
    added,
    converted,
    join_named,
    numbers,
    optional,
    record,
    sized,
    split_named,
)

MARK = b"CW"


class _MissingRuleset(Exception):
    pass


@lru_cache(maxsize=1024)
def _write_setup(setup: Setup) -> bytes:
    return json.dumps([setup.ruleset, dict(setup.options)], separators=(",", ":")).encode()


@lru_cache(maxsize=1024)
def _read_setup(data: bytes) -> Setup:
    ruleset, options = json.loads(data)
    if ruleset not in RULESETS:
        raise _MissingRuleset(ruleset)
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
    thrown_in=added(_HISTORY, None),
)


def _write_state(state: State) -> bytes:
    return _STATE.write(state) + state.setup.rules.layout.write(state.hand)


def _read_state(source: BytesIO) -> State:
    state = object.__new__(State)
    _STATE.read_into(state, source)
    rules = state.setup.rules
    state.hand = rules.new_hand()
    rules.layout.read_into(state.hand, source)
    return state


def _parts(state: State) -> dict[str, tuple[Layout, object]]:
    return {"game": (_STATE, state), "hand": (state.setup.rules.layout, state.hand)}


def _write_additions(state: State) -> bytes:
    return join_named(
        (name, layout.write_additions(part))
        for name, (layout, part) in _parts(state).items()
        if layout.additions
    )


def _restore(state: State, additions: bytes) -> State:
    for name, data in split_named(additions):
        layout, part = _parts(state)[name]
        layout.restore(part, data)
    return state


_SNAPSHOT = Codec(_write_state, _read_state, Additions(_write_additions, _restore))


def dump_state(state: State) -> bytes:
    data = MARK + versions.dump(_SNAPSHOT, state)
    return data + _checksum(data)


def load_state(snapshot: object) -> State:
    if not isinstance(snapshot, bytes | bytearray | memoryview):
        raise _bad_snapshot("A snapshot is the bytes that dump() returned.")
    snapshot = bytes(snapshot)
    data = snapshot[:-4]
    if len(data) <= len(MARK) or not data.startswith(MARK):
        raise _bad_snapshot("This is not a Cardwright snapshot.")
    if snapshot[-4:] != _checksum(data):
        raise _bad_snapshot("The snapshot is damaged.")
    try:
        state: State = versions.load(_SNAPSHOT, data[len(MARK) :])
    except _MissingRuleset as missing:
        shown = excerpt(missing.args[0])
        message = f'This snapshot needs the ruleset "{shown}". Install its package, or upgrade.'
        raise _bad_snapshot(message, ruleset=shown) from None
    except versions.Unreadable:
        # Its checksum holds, so this is what was written.
        message = "This snapshot is from a later release. Upgrade Cardwright to open it."
        raise _bad_snapshot(message, version=data[len(MARK)]) from None
    return state


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def _bad_snapshot(message: str, **details: object) -> BadInput:
    return BadInput("BAD_SNAPSHOT", message, **details)
