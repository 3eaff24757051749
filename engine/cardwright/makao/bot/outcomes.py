"""What a playout of Makao came to. Its first turns say most about the move that began it."""

from collections.abc import Iterator

from cardwright.bots.lookahead import Outcome
from cardwright.explanations import Sentence
from cardwright.makao.bot.playout import take_turn
from cardwright.makao.bot.position import Position
from cardwright.makao.turns import ATTACK

RIVAL_OUT_NEXT = Sentence("RIVAL_OUT_NEXT", "A rival goes out before your next turn")
OUT_SOON = Sentence("YOU_GO_OUT_SOON", "You go out within {count:# turn}")
PLAY_NEXT = Sentence("YOU_PLAY_NEXT", "You can play a card on your next turn")
RIVAL_STUCK = Sentence("NEXT_SEAT_IS_STUCK", "The next seat to move has no card to play")
ATTACKED = Sentence("YOU_ARE_ATTACKED", "You draw for an attack within {count:# turn}")
RIVAL_ATTACKED = Sentence(
    "RIVAL_IS_ATTACKED", "A rival draws for an attack within {count:# turn} of yours"
)
OUT_FIRST = Sentence("YOU_GO_OUT_FIRST", "You are the next to go out")
RIVAL_FIRST = Sentence("RIVAL_OUT_FIRST", "A rival goes out before you")
FEWEST_CARDS = Sentence("YOU_GET_AHEAD", "You come to hold fewer cards than any rival")

SOON = 3  # turns of the seat's own
_SOON = (("count", SOON),)


def outcomes_of(seat: int, before: Position, then: Position, end: Position) -> list[Outcome]:
    """`then` is just after the seat's move, and is played on here."""
    found = list(_soon(seat, before, then))
    if gone := end.out[len(before.out) :]:
        found.append(Outcome(OUT_FIRST, 10) if gone[0] == seat else Outcome(RIVAL_FIRST, -10))
    if all(end.counts[seat] < end.counts[rival] for rival in before.seats_in() if rival != seat):
        found.append(Outcome(FEWEST_CARDS, 5))
    return list(dict.fromkeys(found))


def _soon(seat: int, before: Position, position: Position) -> Iterator[Outcome]:
    turns, rivals_moved, goes_on = 0, False, position.drawn is not None
    while len(position.out) == len(before.out) and not position.over:
        mover, was_attacked = position.turn, position.pending is ATTACK
        turns += mover == seat and not goes_on
        if turns > SOON:
            return
        held = position.counts[mover]
        take_turn(position)
        played = position.counts[mover] < held
        if was_attacked and not played:
            yield (
                Outcome(ATTACKED, -20, _SOON)
                if mover == seat
                else Outcome(RIVAL_ATTACKED, 15, _SOON)
            )
        if mover == seat and turns == 1 and played and not goes_on:
            yield Outcome(PLAY_NEXT, 8)
        if mover != seat and not (rivals_moved or played):
            yield Outcome(RIVAL_STUCK, 8)
        rivals_moved, goes_on = rivals_moved or mover != seat, position.drawn is not None
    if seat in position.out:
        yield Outcome(OUT_SOON, 30, _SOON)
    elif not turns:
        yield Outcome(RIVAL_OUT_NEXT, -40)
