"""A suggested move, and why."""

from typing import NamedTuple

from cardwright.cards import JOKER, SUIT_NAMES, Card
from cardwright.moves import Bid, Move, NameTrump, Pass, Play

_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


class Suggestion(NamedTuple):
    move: Move
    reason: str  # a stable code
    explanation: str  # one sentence, which names only what the seat may know
    playouts: int = 0  # the search work spent, in playouts of a standard length


class Reason(NamedTuple):
    code: str
    sentence: str

    def suggest(self, move: Move, playouts: int = 0) -> Suggestion:
        return Suggestion(move, self.code, self.sentence, playouts)


ONLY_MOVE = Reason("ONLY_MOVE", "The rules leave you no other move.")
RANDOM = Reason("RANDOM", "This move was picked by chance.")


def look_ahead(aim: str, move: Move, usual: Move) -> Reason:
    """Why search left the move that the rules of thumb give."""
    return Reason(
        "LOOK_AHEAD",
        f"{aim}: over many deals that fit what you have seen, "
        f"{_in_words(move)} did better than {_in_words(usual)}.",
    )


def _in_words(move: Move) -> str:
    match move:
        case Play():
            return f"playing {_play_in_words(move)}"
        case Pass():
            return f"passing {_listed([_card_name(card) for card in move.cards])}"
        case Bid():
            return f"bidding {move.tricks or 'nil'}"
        case NameTrump():
            return f"naming {SUIT_NAMES[move.suit]}"
    return "playing no card"


def _play_in_words(play: Play) -> str:
    names = [
        _card_name(card) if card is face else f"a joker as {_card_name(face)}"
        for card, face in zip(play.cards, play.faces, strict=True)
    ]
    words = _listed(names)
    if demand := play.demand:
        ranks = f"{_RANK_NAMES.get(demand.rank, demand.rank)}s" if demand.rank else "any card"
        words += f" to demand {SUIT_NAMES.get(demand.suit, ranks)}"
    return words if play.target is None else f"{words} at seat {play.target}"


def _card_name(card: Card) -> str:
    if card.rank == JOKER:
        return "the black joker" if card == "XB" else "the red joker"
    return f"the {_RANK_NAMES.get(card.rank, card.rank)} of {SUIT_NAMES[card.suit]}"


def _listed(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
