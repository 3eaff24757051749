"""The options of Makao, and the pack and powers that they give a variant."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from cardwright.cards import JOKERS, PACK, Cards
from cardwright.core.options import Option, OptionValue, option, options_of, target
from cardwright.makao.powers import Powers, Variant
from cardwright.makao.variants import HOUSE_RULES, RANKS_LEFT_OUT

SMALL_TABLE = 5  # players


class MakaoOptions(NamedTuple):
    """Every variant has the first five. Of the rest, one that it does not have is None."""

    players: Annotated[int, option("The number of seats.", bounds=(2, 10))]
    decks: Annotated[
        int, option("Packs in play. Unset: one for up to five players, else two.", bounds=(1, 2))
    ]
    open_hands: Annotated[bool, option("Every view shows every hand, but never the stock.")]
    play_drawn_card: Annotated[bool, option("A seat that draws one card may play it at once.")]
    makao_penalty: Annotated[
        int, option("The cards drawn by a seat that is caught.", bounds=(1, 10))
    ]
    jokers: Annotated[bool | None, option("Each pack has a black and a red joker.")] = None
    jack_draws_until: Annotated[
        bool | None,
        option(
            "A seat that draws under a rank demand draws until that rank comes. "
            "Unset: true for up to five players."
        ),
    ] = None
    sevens: Annotated[
        str | None,
        option(
            "Sevens are wild and cancel an attack, are plain cards, or are removed from the pack.",
            choices=("cancel", "plain", "removed"),
        ),
    ] = None
    target_score: Annotated[int | None, target("The game ends when a total reaches this.")] = None
    sets: Annotated[
        str | None,
        option(
            "Cards of one rank go down together if they are 2s, 3s, 4s or kings, of any "
            "rank, or never.",
            choices=("powers", "any", "none"),
        ),
    ] = None
    free_queens: Annotated[
        bool | None,
        option(
            "With nothing pending or demanded, a queen fits any card, and any card fits a queen."
        ),
    ] = None
    attack_answers: Annotated[
        str | None,
        option(
            "An attack is answered by its own rank, or also by any attacking card of the "
            "face's suit.",
            choices=("rank", "rank_or_suit"),
        ),
    ] = None
    rank_demand: Annotated[
        str | None,
        option(
            "A jack's demand binds the next seat, or each seat for one round.",
            choices=("next", "round"),
        ),
    ] = None


_COMMON: dict[str, OptionValue] = dict(
    players=4, decks=None, open_hands=False, play_drawn_card=False, makao_penalty=1
)


def options_with(**defaults: OptionValue) -> tuple[Option, ...]:
    """The options of every variant, and the others that are given a default."""
    defaults = _COMMON | defaults
    options = [one for one in options_of(MakaoOptions, **defaults) if one.name in defaults]
    # An option that has a default no longer needs to say what happens when it is unset.
    return tuple(
        one
        if one.default is None
        else one._replace(description=one.description.split(" Unset:")[0])
        for one in options
    )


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
    for setting in options._asdict().items():
        if amend := HOUSE_RULES.get(setting):
            variant = amend(variant)
    return Powers(variant)


def pack_of(options: MakaoOptions) -> Cards:
    left_out = [RANKS_LEFT_OUT.get(setting) for setting in options._asdict().items()]
    cards = tuple(card for card in PACK if card.rank not in left_out)
    return (cards + JOKERS if options.jokers else cards) * options.decks
