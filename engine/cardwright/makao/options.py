"""The options of Makao, and the pack and powers that they give a variant."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardwright.cards import JOKERS, PACK, Card, Cards
from cardwright.core.options import Option, target_score
from cardwright.makao.powers import PLAIN, Power, Variant

SMALL_TABLE = 5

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


def settle(options: Mapping[str, Any]) -> MakaoOptions:
    """Fill in the defaults that depend on the number of players."""
    small = options["players"] <= SMALL_TABLE
    by_table = {"decks": 1 if small else 2, "jack_draws_until": small}
    values: dict[str, Any] = {
        name: by_table[name] if value is None else value for name, value in options.items()
    }
    return MakaoOptions(**values)


def pack_of(options: MakaoOptions) -> Cards:
    cards = tuple(card for card in PACK if card.rank != "7" or options.sevens != "removed")
    return (cards + JOKERS if options.jokers else cards) * options.decks


def powers_of(variant: Variant, options: MakaoOptions) -> dict[Card, Power]:
    if options.sevens == "plain":
        variant = variant._replace(table={**variant.table, "7": PLAIN})
    return variant.powers()
