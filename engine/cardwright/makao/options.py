"""The options of Makao, and the pack and powers that they give a variant."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.cards import JOKERS, PACK, Cards
from cardwright.core.options import Option, target_score
from cardwright.makao.powers import Powers, Variant
from cardwright.makao.variants import HOUSE_RULES, RANKS_LEFT_OUT

SMALL_TABLE = 5  # players

COMMON = (
    Option("players", 4, "The number of seats.", bounds=(2, 10)),
    Option("decks", None, "Packs in play. Unset: one for up to five players, else two.", (1, 2)),
    Option("open_hands", False, "Every view shows every hand, but never the stock."),
    Option("play_drawn_card", False, "A seat that draws one card may play it at once."),
)
WITH_JOKERS = Option("jokers", True, "Each pack has a black and a red joker.")
JACK_DRAWS_UNTIL = Option(
    "jack_draws_until",
    None,
    "A seat that draws under a rank demand draws until that rank comes. "
    "Unset: true for up to five players.",
)
SEVENS = Option(
    "sevens",
    "cancel",
    "Sevens are wild and cancel an attack, are plain cards, or are removed from the pack.",
    choices=("cancel", "plain", "removed"),
)
TARGET_SCORE = target_score(500, "The game ends when a total reaches this.")
SETS = Option(
    "sets",
    "powers",
    "Cards of one rank go down together if they are 2s, 3s, 4s or kings, of any rank, or never.",
    choices=("powers", "any", "none"),
)
FREE_QUEENS = Option(
    "free_queens",
    False,
    "With nothing pending or demanded, a queen fits any card, and any card fits a queen.",
)
ATTACK_ANSWERS = Option(
    "attack_answers",
    "rank",
    "An attack is answered by its own rank, or also by any attacking card of the face's suit.",
    choices=("rank", "rank_or_suit"),
)
RANK_DEMAND = Option(
    "rank_demand",
    "next",
    "A jack's demand binds the next seat, or each seat for one round.",
    choices=("next", "round"),
)


def makao_penalty(default: int) -> Option:
    return Option("makao_penalty", default, "The cards drawn by a seat that is caught.", (1, 10))


class MakaoOptions(NamedTuple):
    """An option that the variant does not have is None."""

    players: int
    decks: int
    open_hands: bool
    play_drawn_card: bool
    makao_penalty: int
    jokers: bool | None = None
    jack_draws_until: bool | None = None
    sevens: str | None = None
    target_score: int | None = None
    sets: str | None = None
    free_queens: bool | None = None
    attack_answers: str | None = None
    rank_demand: str | None = None


def settle(options: Mapping[str, Any]) -> MakaoOptions:
    """Fill in the defaults that depend on the number of players."""
    few = options["players"] <= SMALL_TABLE
    by_players = {"decks": 1 if few else 2, "jack_draws_until": few}
    values: dict[str, Any] = {
        name: by_players[name] if value is None else value for name, value in options.items()
    }
    return MakaoOptions(**values)


@lru_cache(maxsize=256)
def powers_of(variant: Variant, options: MakaoOptions) -> Powers:
    for option in options._asdict().items():
        if amend := HOUSE_RULES.get(option):
            variant = amend(variant)
    return Powers(variant)


def pack_of(options: MakaoOptions) -> Cards:
    left_out = [RANKS_LEFT_OUT.get(option) for option in options._asdict().items()]
    cards = tuple(card for card in PACK if card.rank not in left_out)
    return (cards + JOKERS if options.jokers else cards) * options.decks
