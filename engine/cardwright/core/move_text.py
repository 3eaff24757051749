"""Reading a move from its text."""

import re
from collections.abc import Sequence
from typing import Any

from cardwright.cards import (
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Card,
    find_card,
    parse_card,
    parse_cards,
)
from cardwright.errors import BadInput, either, excerpt
from cardwright.moves import (
    ANY_CARD,
    BIDS,
    BLIND_NIL,
    CALL,
    DRAW,
    END,
    LOOK,
    PLAYS,
    Bid,
    Catch,
    Demand,
    Move,
    NameTrump,
    Pass,
    Play,
)

_SHARED: dict[str, Move] = {
    str(move): move for move in (*PLAYS.values(), *BIDS, BLIND_NIL, LOOK, DRAW, END, CALL)
}
_NUMBER = re.compile(r"-?[0-9]{1,10}")


def parse_move(text: object, forms: Sequence[str] = ()) -> Move:
    """Read a move such as "QS", "pass QS KS AH", "bid 4" or "JS rank=7 makao".

    A packaged game's own moves are read by `Game.read_move`, which gives their `forms`.
    """
    move = (_SHARED.get(text) or _read(text.split())) if isinstance(text, str) else None
    if move is None:
        shown = excerpt(text)
        examples = either(["QS", *(forms or ("pass QS KS AH", "bid 4", "draw"))])
        message = f'"{shown}" is not a move. Write one such as {examples}.'
        raise BadInput("BAD_MOVE", message, text=shown)
    return move


def _read(words: list[str]) -> Move | None:
    match [word.lower() for word in words]:
        case ["pass", *_]:
            return Pass(parse_cards(words[1:]))
        case ["bid", number] if _NUMBER.fullmatch(number):
            return Bid(int(number))
        case ["catch", number] if _NUMBER.fullmatch(number):
            return Catch(int(number))
        case ["trump", suit] if suit.upper() in SUIT_SPELLINGS:
            return NameTrump(SUIT_SPELLINGS[suit.upper()])
        case [first, *_] if find_card(first.partition("=")[0]):
            return _read_play(words)
        case lowered:
            return _SHARED.get(" ".join(lowered))


def _read_play(words: list[str]) -> Play | None:
    call = words[-1].lower() == "makao"
    cards: list[Card] = []
    stand_ins: list[Card | None] = []
    added: dict[str, Any] = {}
    for word in words[:-1] if call else words:
        name, equals, value = word.partition("=")
        if name.lower() in ("rank", "suit", "any", "target", "makao"):
            addition = _read_addition(word.upper())
            if addition is None or addition[0] in added:
                return None
            added.update([addition])
            continue
        cards.append(parse_card(name))
        stand_ins.append(parse_card(value) if equals else None)
        if added:
            return None
    return Play(tuple(cards), tuple(stand_ins), call=call, **added)


def _read_addition(word: str) -> tuple[str, Demand | int] | None:
    match word.split("="):
        case ["ANY"]:
            return "demand", ANY_CARD
        case ["RANK", rank] if rank in RANK_SPELLINGS:
            return "demand", Demand(rank=RANK_SPELLINGS[rank])
        case ["SUIT", suit] if suit in SUIT_SPELLINGS:
            return "demand", Demand(suit=SUIT_SPELLINGS[suit])
        case ["TARGET", seat] if _NUMBER.fullmatch(seat):
            return "target", int(seat)
        case _:
            return None
