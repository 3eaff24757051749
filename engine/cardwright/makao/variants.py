"""The variants of Makao and its house rules, to be read beside docs/rules/makao.md."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cardwright.cards import ALL_CARDS, JOKER, RANKS, SUITS
from cardwright.makao.powers import EVERY_RANK, Effect, Parry, Power, Variant
from cardwright.moves import ANY_CARD, Demand

ANY_ATTACK = EVERY_RANK
A_SUIT = tuple(Demand(suit=suit) for suit in SUITS)
A_RANK_OR_ANY = (*(Demand(rank=rank) for rank in "56789T"), ANY_CARD)


def _another_suit_or_any(own: str) -> tuple[Demand, ...]:
    return (*(demand for demand in A_SUIT if demand.suit != own), ANY_CARD)


CLASSIC = Variant(
    {
        "2": Power(attack=2, answers="2"),
        "3": Power(attack=3, answers="3"),
        "4": Power(effect=Effect.SKIP),
        "J": Power(demands=A_RANK_OR_ANY),
        "QH": Power(answers="K", answer_bonus=5),
        "KH": Power(attack=5, answers="K"),
        "KS": Power(attack=5, answers="K", backwards=True),
        **{f"A{suit}": Power(demands=_another_suit_or_any(suit)) for suit in SUITS},
        JOKER: Power(wild=True, effect=Effect.REVERSE),
    },
    set_ranks="234K",
)

ROMANIAN = Variant(
    {
        "2": Power(attack=2, answers=ANY_ATTACK),
        "3": Power(attack=3, answers=ANY_ATTACK),
        "4": Power(effect=Effect.PLAY_AGAIN),
        "7": Power(wild=True, answers=ANY_ATTACK, parry=Parry.CANCEL),
        "A": Power(wild=True, demands=A_SUIT),
        "XB": Power(wild=True, attack=5, answers=ANY_ATTACK),
        "XR": Power(wild=True, attack=10, answers=ANY_ATTACK),
    },
    set_ranks="234",
)

LONDON = Variant(
    {
        "2": Power(attack=2, answers="2"),
        "3": Power(attack=3, answers="3"),
        "5": Power(effect=Effect.CHAIN),
        "Q": Power(wild=True),
        "K": Power(answers="K"),
        "KH": Power(attack=5, answers="K"),
        "A": Power(wild=True, demands=A_SUIT),
    },
    set_ranks="",
    two_player_hand=7,
    scored=True,
)

PLAWNO = Variant(
    {
        "2": Power(attack=2, answers=ANY_ATTACK),
        "3": Power(attack=3, answers=ANY_ATTACK),
        "4": Power(effect=Effect.ROUND_OF_FOURS),
        "J": Power(demands=A_RANK_OR_ANY, fits_on="A"),
        "QH": Power(answers=ANY_ATTACK, parry=Parry.CANCEL),
        "QS": Power(answers=ANY_ATTACK, parry=Parry.REVERSE),
        "QC": Power(answers=ANY_ATTACK, parry=Parry.AIM),
        "QD": Power(answers=ANY_ATTACK, parry=Parry.PASS_OVER),
        "KH": Power(attack=5, answers=ANY_ATTACK),
        "KS": Power(attack=5, answers=ANY_ATTACK),
        "A": Power(demands=(*A_SUIT, ANY_CARD), fits_on="J"),
        JOKER: Power(stands_in=True),
    },
    set_ranks=RANKS,
)

Amendment = Callable[[Variant], Variant]


def _giving(names: str, **changes: Any) -> Amendment:
    """Change the power of each card, or rank of cards, that is named."""
    cards = [card for card in ALL_CARDS if {card, card.rank} & set(names.split())]

    def amend(variant: Variant) -> Variant:
        rows = {str(card): replace(variant.power_of(card), **changes) for card in cards}
        return replace(variant, rows={**variant.rows, **rows})

    return amend


# What an option's value changes in a variant. A value with no row leaves it as it is above.
HOUSE_RULES: dict[tuple[str, object], Amendment] = {
    ("sevens", "plain"): _giving("7", wild=False, answers="", parry=None),
    ("sets", "any"): partial(replace, set_ranks=RANKS),
    ("sets", "none"): partial(replace, set_ranks=""),
    ("free_queens", True): _giving("Q", free=True),
    ("attack_answers", "rank_or_suit"): _giving("2 3 KH KS", answers_suit=True),
    ("rank_demand", "round"): _giving("J", demands_round=True),
}
RANKS_LEFT_OUT: dict[tuple[str, object], str] = {("sevens", "removed"): "7"}

# What a card left in hand scores in a scored variant: by card, or else by rank.
_POINTS_BY_NAME = {
    **dict.fromkeys("456789", 5),
    **dict.fromkeys("TJQK", 10),
    "2": 20,
    "3": 30,
    "A": 50,
    JOKER: 50,  # only house rules bring them in
    "KH": 150,
}
POINTS = {card: _POINTS_BY_NAME.get(card) or _POINTS_BY_NAME[card.rank] for card in ALL_CARDS}
