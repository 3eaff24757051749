"""How the hand stands after a move. This is too slow for playouts, which go by `appeal` alone."""

from operator import mul
from typing import NamedTuple

from cardwright.cards import RANKS
from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.makao.bot.position import FACE_DOWN, Position
from cardwright.makao.powers import FACES
from cardwright.makao.turns import ATTACK, NOTHING, SKIP


class Prospect(NamedTuple):
    """`near` is 1 over one more than the turns that the seat needs, and `threat` is 1 over the
    next rival's cards. That rival is `stuck` if it can play none, and then the face `stays`."""

    near: float
    small: float  # 1 over one more than its cards
    plain_turns: int  # that its plain cards take to shed
    suit_demand: int  # it holds a card that demands a suit, and is not wild
    free_cards: int
    near_with_any_fit: float  # it holds a card that is free or wild
    powers_by_threat: float
    followers_by_near: float  # its cards that fit if the face stays
    stuck: float
    plays_by_threat: float  # the chance that it is not stuck
    stays_by_near: float  # with a follower
    stays_to_go_out: float
    attack_by_threat: float  # the cards that the rival is likely to draw
    attack_by_near: float
    skip_by_threat: float
    last_card_fits: float  # the chance that a rival's does
    lost_cause: int  # that card is sure to fit, or a penalty comes straight back


# In hundredths of a point of winning chance. All but the last were fitted to search's playouts.
WORTH = Prospect(
    near=18_900,
    small=-12_900,
    plain_turns=-1300,
    suit_demand=-1570,
    free_cards=-1790,
    near_with_any_fit=6400,
    powers_by_threat=530,
    followers_by_near=330,
    stuck=-1540,
    plays_by_threat=-6700,
    stays_by_near=11_300,
    stays_to_go_out=4900,
    attack_by_threat=690,
    attack_by_near=-2800,
    skip_by_threat=440,
    last_card_fits=-4160,
    lost_cause=-100_000,
)


def is_like_the_fitted_game(position: Position) -> bool:
    """`WORTH` was fitted to Polish Makao for two. Elsewhere `appeal` does as well."""
    variant, is_duel = position.powers.variant, position.players - len(position.out) == 2
    return (
        is_duel and position.powers.free > 0 and variant.set_ranks == RANKS and not variant.scored
    )


def worth(prospect: Prospect) -> int:
    return round(sum(map(mul, prospect, WORTH)))


def prospect_of(before: Position, then: Position) -> Prospect:
    """For the seat that has moved, and is still in. `then` is played on here."""
    seat, powers = before.turn, before.powers
    if then.drawn is not None:
        then.decline()
    kept, count = then.held[seat] & ~FACE_DOWN.bit, then.counts[seat]
    rival = then.next_seat(seat) if then.turn == seat else then.turn
    cards, pending, amount = before.counts[rival], then.pending, then.amount
    threat, comes_back = 1 / cards, then.turn == seat and pending in (ATTACK, SKIP)
    fits, stuck = 0.0, 1.0
    if then.turn != seat:
        unseen = FACES & ~before.held[seat]
        fits = (then.playable() & unseen).bit_count() / max(unseen.bit_count(), 1)
        stuck = (1 - fits) ** (cards + (pending is NOTHING))  # it may draw one that fits
        then.decline()
        if then.drawn is not None:
            then.decline()
    followers = (kept & (then.playable() | powers.stand_ins)).bit_count()
    stays = stuck ** (then.players - len(then.out) - 1) if followers else 0.0
    turns = _turns_to_shed(then, kept) + (count > kept.bit_count())
    near, any_fit = 1 / (turns + 1), powers.wild | powers.stand_ins
    return Prospect(
        near=near,
        small=1 / (count + 1),
        plain_turns=_turns_to_shed(then, kept & ~powers.special),
        suit_demand=bool(kept & powers.demand_suits & ~any_fit),
        free_cards=(kept & powers.free & ~any_fit).bit_count(),
        near_with_any_fit=near * bool(kept & (powers.free | any_fit)),
        powers_by_threat=(kept & powers.special).bit_count() * threat,
        followers_by_near=followers * near,
        stuck=stuck,
        plays_by_threat=(1 - stuck) * threat,
        stays_by_near=stays * near,
        stays_to_go_out=stays * (turns == 1),
        attack_by_threat=amount * stuck * threat * (pending is ATTACK),
        attack_by_near=near * (pending is ATTACK),
        skip_by_threat=threat * (pending is SKIP),
        last_card_fits=fits * (cards == 1),
        lost_cause=fits == cards == 1 or comes_back,
    )


def _turns_to_shed(position: Position, cards: CardSet) -> int:
    in_sets = position.powers.variant.set_ranks
    return len({card.rank if card.rank in in_sets else card for card in CARDS_IN[cards]})
