"""Playing a position on by the rules of thumb, quickly: each seat weighs only its likely plays."""

from typing import Final

from cardwright.cards import Card, Cards
from cardwright.core.card_sets import SUIT_SETS, CardSet
from cardwright.makao.bot.judgement import NEARLY_OUT, appeal, leaving, nearest_out
from cardwright.makao.bot.position import Position, last_of
from cardwright.makao.powers import FACES
from cardwright.moves import Demand

STEPS_TO_MOVE: Final = 3
STEPS_TO_WEIGH: Final = 3  # a play

Lay = tuple[Cards, Cards]  # cards, and the cards that they count as


def play_on(position: Position, seat: int, moves: int) -> int:
    """Make this many moves, or stop when the seat or the hand is done. Returns the steps spent."""
    steps = 0
    for _ in range(moves):
        if position.over or not position.counts[seat]:
            break
        steps += take_turn(position)
    return steps


def take_turn(position: Position) -> int:
    """Returns the steps spent."""
    lays = likely_lays(position)
    if not lays:
        position.decline()
        return STEPS_TO_MOVE
    best, best_demand, best_appeal = 0, None, 0
    for place, (cards, faces) in enumerate(lays):
        demand = _best_demand(position, cards, faces[-1])
        found = appeal(position, cards, faces, demand) if len(lays) > 1 else 0
        if place == 0 or found > best_appeal:
            best, best_demand, best_appeal = place, demand, found
    cards, faces = lays[best]
    target = nearest_out(position) if position.takes_target(faces[-1]) else None
    position.lay(cards, faces, best_demand, target)
    return STEPS_TO_MOVE + STEPS_TO_WEIGH * len(lays)


def likely_lays(position: Position) -> list[Lay]:
    """Each card alone and with all of its set, and a stand-in once it is needed."""
    seat, powers = position.turn, position.powers
    offered, playable = position.offered(), position.playable()
    jokers = offered & powers.stand_ins
    lays: list[Lay] = []
    firsts = offered & playable & ~jokers
    while firsts:
        first = last_of(firsts)
        bit: CardSet = first.bit
        firsts ^= bit
        alone: Cards = (first,)
        lays.append((alone, alone))
        together = position.set_with(first) & offered
        if together & ~bit or together & position.twice[seat] or (together and jokers):
            _add_set(position, first, together, lays)
    if jokers and (not lays or position.counts[nearest_out(position)] <= NEARLY_OUT):
        joker: Cards = (last_of(jokers),)
        faces = playable & powers.special & FACES
        while faces:
            face = last_of(faces)
            faces ^= face.bit
            lays.append((joker, (face,)))
    return lays


def _add_set(position: Position, first: Card, together: CardSet, lays: list[Lay]) -> None:
    """The set ends in the hand's longest suit. Jokers join it only to go out."""
    seat = position.turn
    cards = position.cards(seat, together)
    cards.remove(first)
    for place in range(len(cards) - 1):
        if _suit_length(position, cards[place]) > _suit_length(position, cards[-1]):
            cards[place], cards[-1] = cards[-1], cards[place]
    whole = (first, *cards)
    jokers = position.cards(seat, position.powers.stand_ins)
    if jokers and len(whole) + len(jokers) == position.counts[seat]:
        lays.append(((*whole, *jokers), whole + (first,) * len(jokers)))
    elif cards:
        lays.append((whole, whole))


def _suit_length(position: Position, card: Card) -> int:
    return (position.held[position.turn] & SUIT_SETS[card.suit]).bit_count()


def _best_demand(position: Position, cards: Cards, face: Card) -> Demand | None:
    demands = position.powers.of[face].demands
    if not demands:
        return None
    kept = position.kept_after(cards)
    best, best_appeal = None, leaving(position, face, None, kept)
    for demand in demands:
        found = leaving(position, face, demand, kept)
        if found > best_appeal:
            best, best_appeal = demand, found
    return best
