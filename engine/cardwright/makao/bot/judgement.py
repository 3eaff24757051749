"""The rules of thumb of Makao. They read only the hand on turn, the face and the card counts.

In short: shed plain cards, and keep the powers until a rival is nearly out.
"""

from typing import Final

from cardwright.cards import Card, Cards
from cardwright.core.card_sets import SUIT_SETS, CardSet
from cardwright.makao.bot.position import Position
from cardwright.makao.powers import RANK_SETS, Effect, Parry, Power
from cardwright.makao.turns import ATTACK
from cardwright.makao.variants import POINTS
from cardwright.moves import Demand

NEARLY_OUT: Final = 2  # cards
MANY_CARDS: Final = 8  # a seat with more probably holds whatever is asked of it
THIN_STOCK: Final = 28  # cards a pack, with the discards

# What makes a play attractive. Most of the weights come from self-play.
GOING_OUT: Final = 10_000
EXTRA_CARD: Final = 90
EXTRA_POWER_CARD: Final = -130
SPENDING_WILD: Final = -250
SPENDING_STAND_IN: Final = -220
SPENDING_ANSWER: Final = -100
SPENDING_ACE: Final = -60
SPENDING_JACK: Final = -180
SPENDING_FREE: Final = -160
FEEDING_THIN_STOCK: Final = -200
ATTACKING: Final = -60
ATTACK_CARD: Final = 12
ATTACKING_NEARLY_OUT: Final = 300
ATTACKING_LAST_CARD: Final = 180
ATTACKING_MANY_CARDS: Final = -100
GAINING_TURN: Final = 140
WASTING_TURN: Final = -60
STOPPING_LAST_CARD: Final = 300
FOLLOWER: Final = 12
LAST_FOLLOWER: Final = 160
DEMANDING_RANK: Final = 21
DEMANDING_OF_NEARLY_OUT: Final = 170
DEMANDING_HELD: Final = 70
DEMANDING_LAST: Final = 320
DEMANDING_OF_SELF: Final = -90
POINT: Final = 25
POINT_AT_RISK: Final = 100


def appeal(position: Position, cards: Cards, faces: Cards, demand: Demand | None) -> int:
    """How good a play of the seat on turn looks. Its cards count as `faces`."""
    powers, face = position.powers, faces[-1]
    power = powers.of[face]
    if len(cards) == position.counts[position.turn] and power.effect is not Effect.CHAIN:
        return GOING_OUT + position.attack_of(faces)
    kept = position.kept_after(cards)
    total = leaving(position, face, demand, kept)
    if powers.variant.scored:
        at_risk = fewest_cards(position) <= NEARLY_OUT
        total += POINTS[face] * (POINT_AT_RISK if at_risk else POINT) // 10
    if not (position.held[position.turn] ^ kept | face.bit) & powers.special:
        return total + EXTRA_CARD * (len(cards) - 1)
    total += _spending(position, cards, power)
    if position.pending is ATTACK:
        return total + _answering(position, power)
    if attack := position.attack_of(faces):
        return total + _attacking(position, attack, power)
    if power.effect is not None:
        return total + _using_effect(position, power.effect, face, kept)
    return total


def _spending(position: Position, cards: Cards, power: Power) -> int:
    total = EXTRA_POWER_CARD * (len(cards) - 1)
    for card in cards:
        if position.powers.of[card].stands_in:
            total += SPENDING_STAND_IN
    if is_crowded(position):
        total += FEEDING_THIN_STOCK
    if power.wild:
        total += SPENDING_WILD
    if power.free:
        total += SPENDING_FREE
    if power.answers:
        total += SPENDING_ANSWER
    if power.demands:
        total += SPENDING_JACK if power.demands[0].rank else SPENDING_ACE
    return total


def leaving(position: Position, face: Card, demand: Demand | None, kept: CardSet) -> int:
    """What it is worth to leave this face and demand to play on."""
    if demand is not None and demand.rank:
        return _demanding_rank(position, kept & RANK_SETS[demand.rank], kept)
    followers = _followers(position, face.suit if demand is None else demand.suit, kept)
    if not followers:
        return 0
    return FOLLOWER * followers.bit_count() + (LAST_FOLLOWER if followers == kept else 0)


def _followers(position: Position, suit: str, kept: CardSet) -> CardSet:
    """The cards kept in a suit, but for wild ones, which need no help."""
    return kept & SUIT_SETS[suit] & ~position.powers.wild if suit else 0


def _demanding_rank(position: Position, held: CardSet, kept: CardSet) -> int:
    if is_crowded(position):
        return FEEDING_THIN_STOCK
    total = DEMANDING_RANK
    if held:
        total += DEMANDING_HELD * held.bit_count() + (DEMANDING_LAST if held == kept else 0)
    elif position.powers.demand_rounds:
        total += DEMANDING_OF_SELF
    if position.counts[position.next_seat(position.turn)] <= NEARLY_OUT:
        total += DEMANDING_OF_NEARLY_OUT
    return total


def _attacking(position: Position, amount: int, power: Power) -> int:
    victim = position.counts[position.next_seat(position.turn, power.backwards)]
    total = ATTACKING + ATTACK_CARD * amount
    if victim <= NEARLY_OUT:
        total += ATTACKING_NEARLY_OUT + (ATTACKING_LAST_CARD if victim == 1 else 0)
    elif victim > MANY_CARDS:
        total += ATTACKING_MANY_CARDS
    return total


def _answering(position: Position, power: Power) -> int:
    if power.parry is Parry.PASS_OVER and position.players - len(position.out) == 2:
        return -GOING_OUT  # it would come straight back
    return ATTACK_CARD * power.attack


def _using_effect(position: Position, effect: Effect, face: Card, kept: CardSet) -> int:
    seat = position.turn
    next_count = position.counts[position.next_seat(seat)]
    if effect is Effect.REVERSE:
        turns_away = next_count == 1 < position.counts[position.next_seat(seat, True)]
        return STOPPING_LAST_CARD if turns_away else 0
    can_go_on = _followers(position, face.suit, kept) or kept & position.powers.wild
    total = GAINING_TURN if can_go_on else WASTING_TURN
    return total + (STOPPING_LAST_CARD if next_count == 1 and effect is Effect.SKIP else 0)


def is_crowded(position: Position) -> bool:
    """Whether the hands hold most of the cards, so that any played come straight back."""
    left_to_draw = len(position.stock) + len(position.discards)
    return (
        left_to_draw < THIN_STOCK * position.options.decks
        and position.counts[position.turn] > NEARLY_OUT + 1
        and fewest_cards(position) > NEARLY_OUT
    )


def fewest_cards(position: Position) -> int:
    """Of any rival of the seat on turn."""
    return position.counts[nearest_out(position)]


def nearest_out(position: Position) -> int:
    """The rival of the seat on turn that has fewest cards."""
    nearest = position.next_seat(position.turn)
    for seat in range(position.players):
        if seat != position.turn and 0 < position.counts[seat] < position.counts[nearest]:
            nearest = seat
    return nearest
