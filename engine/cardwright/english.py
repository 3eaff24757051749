"""Cards, moves and counts in English words, for the templates of explanations.

docs/codes.md lists the forms, such as `{x:card}` and `{x:# trick}`.
"""

from collections.abc import Callable, Iterable, Mapping
from string import Formatter
from typing import Any

from cardwright.cards import JOKER, SUIT_NAMES, parse_card
from cardwright.moves import Action, Bid, Draw, Look, Move, NameTrump, Pass, Play

_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace", JOKER: "joker"}


def _listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _rank(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def _ranks(ranks: Iterable[str]) -> str:
    return _listed(f"{_rank(rank)}s" for rank in ranks)


def _card(text: str) -> str:
    card = parse_card(text)
    if card.rank == JOKER:
        return "the black joker" if card == "XB" else "the red joker"
    return f"the {_rank(card.rank)} of {SUIT_NAMES[card.suit]}"


def _cards(cards: Iterable[str]) -> str:
    return _listed(map(_card, cards))


def _play(play: Play) -> str:
    words = " then ".join(
        _card(card) if card is face else f"a joker as {_card(face)}"
        for card, face in zip(play.cards, play.faces, strict=True)
    )
    if demand := play.demand:
        ranks = _ranks(demand.rank) if demand.rank else "any card"
        words += f" to demand {SUIT_NAMES.get(demand.suit, ranks)}"
    if play.target is not None:
        words += f" at seat {play.target}"
    return f'{words} with "Makao!"' if play.call else words


def _move(move: Move) -> str:
    match move:
        case Play():
            return f"playing {_play(move)}"
        case Pass():
            return f"passing {_cards(move.cards)}"
        case Bid():
            return f"bidding {'blind ' * move.blind}{move.tricks or 'nil'}"
        case NameTrump():
            return f"naming {SUIT_NAMES[move.suit]}"
        case Look():
            return "looking at your cards"
        case Draw():
            return "drawing"
        case Action():
            return f'saying "{move}"'
    return "playing no card"


_WORDS: dict[str, Callable[[Any], str]] = {
    "card": _card,
    "cards": _cards,
    "suit": SUIT_NAMES.__getitem__,
    "rank": _rank,
    "ranks": _ranks,
    "move": _move,
}


class _English(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return f"{value}{format_spec[1:]}{'' if abs(value) == 1 else 's'}"
        return _WORDS[format_spec](value) if format_spec else str(value)


def in_english(template: str, values: Mapping[str, object]) -> str:
    text = _English().vformat(template, (), values)
    return text[:1].upper() + text[1:]
