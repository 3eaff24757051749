"""What may be led and discarded in Hearts. The hand and the bot's model both ask here."""

from typing import Final

from cardwright.core.card_sets import HEARTS, CardSet, named, unless_only
from cardwright.core.packs import USUAL_PACK, Pack
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.scoring import PENALTY_CARDS

# Both by the number of players.
PACKS: Final = {3: Pack(left_out="2D"), 4: USUAL_PACK, 5: Pack(left_out="2D 2C")}
LOWEST_CLUB: Final = {3: named("2C"), 4: named("2C"), 5: named("3C")}


def hearts_broken(played: CardSet, options: HeartsOptions) -> bool:
    return bool(played & (PENALTY_CARDS if options.queen_breaks_hearts else HEARTS))


def leads(held: CardSet, played: CardSet, options: HeartsOptions) -> CardSet:
    if not played:
        return LOWEST_CLUB[options.players]
    return held if hearts_broken(played, options) else unless_only(held, HEARTS)


def discards(held: CardSet, first_trick: bool, options: HeartsOptions) -> CardSet:
    """For a seat that cannot follow suit."""
    if first_trick and not options.points_on_first_trick:
        return unless_only(held, PENALTY_CARDS)
    return held
