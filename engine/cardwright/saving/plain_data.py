"""Values that say what they are, for a packaged game, which declares no layout."""

from typing import Any

from cardwright.cards import Card
from cardwright.moves import Move
from cardwright.phases import Phase
from cardwright.saving.codecs import BLOB, CARD, FLAG, TEXT, Codec, converted, number, union
from cardwright.saving.event_codecs import MOVE, PHASE

_ANY = Codec(lambda value: PLAIN_DATA.write(value), lambda source: PLAIN_DATA.read(source))
_COUNT = number("H")


def _several(kind: Any) -> Codec:
    return Codec(
        lambda values: _COUNT.write(len(values)) + b"".join(map(_ANY.write, values)),
        lambda source: kind([_ANY.read(source) for _ in range(_COUNT.read(source))]),
    )


# Later releases may only append.
_CODECS: dict[type, Codec] = {
    type(None): Codec(lambda _: b"", lambda _: None),
    bool: FLAG,
    int: converted(TEXT, str, int),
    float: number("d"),
    str: TEXT,
    bytes: BLOB,
    Card: CARD,
    Phase: PHASE,
    Move: MOVE,
    tuple: _several(tuple),
    list: _several(list),
    dict: converted(_several(list), dict.items, dict),
    # In an order that is the same in every process.
    set: converted(_several(list), lambda values: sorted(values, key=_ANY.write), set),
}
_PLACES = {kind: place for place, kind in enumerate(_CODECS)}


def _place_of(value: object) -> int:
    place = _PLACES.get(Move if isinstance(value, Move) else type(value))
    if place is None:
        kinds = (
            "numbers, texts, cards, moves, phases, None, or tuples, lists, sets and dicts of them"
        )
        raise TypeError(f"A hand cannot save a {type(value).__name__}. It can hold {kinds}.")
    return place


PLAIN_DATA: Codec = union(list(_CODECS.values()), _place_of)._replace(additions=None)
