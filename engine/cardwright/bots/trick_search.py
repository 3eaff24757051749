"""What Hearts and Spades share in picking a card, by rule of thumb or by search."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright.bots.chance import Chance
from cardwright.bots.reasons import Reason, Suggestion, look_ahead
from cardwright.bots.trick_table import ABOVE, BELOW, TrickTable, top
from cardwright.bots.unseen import Gap, Unseen
from cardwright.core.card_sets import CARDS_IN, CardSet, highest, set_of
from cardwright.moves import PLAYS, Play
from cardwright.views import View

TableT = TypeVar("TableT", bound=TrickTable)

STEPS_TO_DEAL = 15  # and one for each card dealt
STEPS_TO_LAY = 2
STEPS_TO_SCORE = 25


class Deals:
    """Imagined deals that agree with each seat's voids and the cards known to be with it."""

    def __init__(
        self, table: TrickTable, view: View[Any], known: Sequence[CardSet], counts: Sequence[int]
    ) -> None:
        self._known, self._chance = known, Chance(view)
        hidden = table.unplayed & ~sum(known)
        gaps = [
            Gap(count - cards.bit_count(), hidden & ~lacks)
            for count, cards, lacks in zip(counts, known, table.lacks, strict=True)
        ]
        self._unseen = Unseen(CARDS_IN[hidden], gaps)
        self.steps = STEPS_TO_DEAL + hidden.bit_count()

    def deal(self) -> list[CardSet]:
        dealt = self._unseen.deal(self._chance)
        return [known | set_of(cards) for known, cards in zip(self._known, dealt, strict=True)]


def card_counts(view: View[Any]) -> list[int]:
    return [seat.card_count for seat in view.seats]


def playable(view: View[Any]) -> CardSet:
    return sum(move.bit for move in view.legal_moves)


def play_of(card: CardSet) -> Play:
    return PLAYS[highest(card)]


def by_rule_of_thumb(table: TrickTable, view: View[Any]) -> Suggestion:
    card, reason = table.choose(playable(view))
    return reason.suggest(play_of(card))


def distinct_cards(
    table: TrickTable, cards: CardSet, usual: CardSet, special: CardSet = 0
) -> list[CardSet]:
    """One card from each run of equals, the usual one first. A `special` card has no equal."""
    live = table.unplayed | table.trick
    runs: list[CardSet] = []
    for card in CARDS_IN[cards]:
        neighbour = top(live & BELOW[card.bit])
        if neighbour & cards and not (neighbour | card.bit) & special:
            runs[-1] |= card.bit
        else:
            runs.append(card.bit)
    return [usual, *(top(run) for run in runs if not run & usual)]


def imagined(table: TableT, hands: list[CardSet]) -> TableT:
    twin = table.copy()
    twin.held = hands[:]
    return twin


def finish(table: TrickTable, card: CardSet = 0) -> tuple[int, int]:
    """Lay the card, if any, and play on to the end. Returns the result and the steps spent."""
    if card:
        table.lay(card)
    laid = table.play_out()
    return table.result(), STEPS_TO_LAY * laid + STEPS_TO_SCORE


def why_instead(table: TrickTable, card: CardSet, usual: CardSet) -> Reason:
    return look_ahead(_aim(table, card, usual), play_of(card), play_of(usual))


def _aim(table: TrickTable, card: CardSet, usual: CardSet) -> str:
    if not table.trick:
        if not table.outstanding() & ABOVE[card]:
            return "Lead the best card left in its suit"
        if not table.outstanding() & BELOW[card]:
            return "Give up the lead"
    elif card & table.beaters and not usual & table.beaters:
        return "Go for this trick"
    elif usual & table.beaters and not card & table.beaters:
        return "Let this trick go"
    if card & BELOW[usual]:
        return "Keep the higher card for later"
    return "Keep the lower card for later" if card & ABOVE[usual] else "Use this suit first"
