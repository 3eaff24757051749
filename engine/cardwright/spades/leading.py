"""Who leads first, and what may be led. The hand and the bot ask here."""

from collections.abc import Sequence

from cardwright.core.card_sets import CardSet, unless_only
from cardwright.core.packs import Pack
from cardwright.core.tricks import holder_of
from cardwright.spades.options import SpadesOptions


def lowest_club(pack: Pack) -> CardSet:
    return pack.set_of(pack.cards_in[pack.suits["C"]][:1])


def first_leader(held: Sequence[CardSet], first_bidder: int, options: SpadesOptions) -> int:
    if options.first_lead == "two_of_clubs":
        return holder_of(lowest_club(options.pack), held)
    return first_bidder


def leads(held: CardSet, played: CardSet, trumps: CardSet, must_break_trump: bool) -> CardSet:
    return unless_only(held, trumps) if must_break_trump and not played & trumps else held
