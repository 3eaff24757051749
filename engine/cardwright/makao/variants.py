"""The four variants of Makao, to be read beside the table in docs/rules/makao.md."""

from cardwright.cards import JOKER, RANKS, SUITS, Card
from cardwright.makao.powers import Effect, Parry, Power, Variant
from cardwright.moves import ANY_CARD, Demand

ANY_ATTACK = RANKS + JOKER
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

# What a card left in hand scores in a scored variant: by card, or else by rank.
CARD_POINTS = {
    **dict.fromkeys("456789", 5),
    **dict.fromkeys("TJQK", 10),
    "2": 20,
    "3": 30,
    "A": 50,
    "KH": 150,
}


def points_of(card: Card) -> int:
    return CARD_POINTS.get(card) or CARD_POINTS[card.rank]
