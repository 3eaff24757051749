"""A beginner at Hearts. It fears high cards, and sees no further than the trick in play."""

from cardwright.bots.chance import Chance
from cardwright.bots.reasons import AS_A_NOVICE, Suggestion, suggestion
from cardwright.cards import RANKS, Card, in_order
from cardwright.hearts.scoring import QUEEN_OF_SPADES, penalty_points
from cardwright.hearts.view import HeartsView
from cardwright.moves import PLAYS, Pass, Play
from cardwright.views import View

PLAYS_LOWEST = 0.5  # the share of ducks in which it wastes its lowest card


def as_novice(view: View[HeartsView], salt: str) -> Suggestion:
    if view.pass_count:
        highest = sorted(view.hand, key=_height)[-view.pass_count :]
        return suggestion(Pass(in_order(highest)), AS_A_NOVICE())
    return suggestion(PLAYS[_card(view, Chance(view, salt))], AS_A_NOVICE())


def _card(view: View[HeartsView], chance: Chance) -> Card:
    cards = sorted([m.cards[0] for m in view.legal_moves if isinstance(m, Play)], key=_height)
    without_queen = [card for card in cards if card.bit != QUEEN_OF_SPADES] or cards
    trick = view.table.trick.cards if view.table.trick else ()
    if not trick:
        return chance.pick(without_queen[: len(without_queen) // 2 + 1])
    if cards[0].suit != trick[0].suit:
        return max(cards, key=lambda card: (penalty_points(card.bit), _height(card)))
    best = max(_height(card) for card in trick if card.suit == trick[0].suit)
    losers = [card for card in cards if _height(card) < best]
    if losers and (losers[-1].bit == QUEEN_OF_SPADES or chance.fraction() >= PLAYS_LOWEST):
        return losers[-1]
    return (losers or without_queen)[0]


def _height(card: Card) -> int:
    return RANKS.index(card.rank)
