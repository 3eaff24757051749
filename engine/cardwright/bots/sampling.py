"""A hand in play that agrees with all that a viewer has seen, found by dealing and replaying."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from cardwright.bots.chance import Chance
from cardwright.bots.deduction import Contradiction, Deduction
from cardwright.cards import Cards
from cardwright.core.hand import Hand
from cardwright.core.rules import Rules
from cardwright.errors import BadInput, IllegalMove
from cardwright.events import Event, Moved
from cardwright.moves import Action, Move, Pass
from cardwright.views import View

MOST_TRIES = 200
TRIES_A_START = 25


class Sample(NamedTuple):
    hand: Hand
    history: list[Event]  # with its secrets
    tries: int = 1


def replayed(
    rules: Rules[Any], view: View[Any], chance: Chance, deduce: Callable[[Deduction], None]
) -> Sample:
    """A deal counts only if it gives the very same history, so a weak `deduce` costs only time."""
    seen = None
    for tries in range(1, MOST_TRIES + 1):
        try:
            if seen is None or tries % TRIES_A_START == 0:
                seen = Deduction(view, rules.pack, chance)
                deduce(seen)
            hand, events = rules.new_hand(), []
            for event, told in zip_longest(_replay(hand, view, seen, chance), view.history):
                if event is None or event.for_seat(view.seat) != told:
                    # Such as a book that nobody laid: its cards are the ones to blame.
                    seen = seen if seen.reconsider(getattr(event, "cards", ())) else None
                    break
                events.append(event)
            else:
                same_moves = view.seat is None or hand.legal_moves(view.seat) == view.legal_moves
                if same_moves and rules.table_view(hand, view.seat) == view.table:
                    return Sample(hand, events, tries)
                seen = None
        except (Contradiction, IllegalMove):
            seen = None
    moves_made = sum(isinstance(event, Moved) for event in view.history)
    raise no_sample(
        f"No deal of {MOST_TRIES} tried fits the {moves_made} moves in this view. "
        "The game's `deduce` may say something untrue, or too little."
    )


def _replay(hand: Hand, view: View[Any], seen: Deduction, chance: Chance) -> Iterator[Event]:
    deal, moves = seen.sample()
    yield from hand.start(deal, view.hands_played, [seat.total for seat in view.seats])
    for seat, move, unseen in moves:
        yield from hand.apply(seat, _guessed(hand, seat, move, unseen, chance))


def replayed_to(
    sample_hands: Callable[[View[Any], Chance], Sequence[Cards]],
) -> Callable[[Rules[Any], View[Any], Chance], Sample]:
    """For a game that has its own way to tell what the seats hold now."""

    def sample(rules: Rules[Any], view: View[Any], chance: Chance) -> Sample:
        def deduce(seen: Deduction) -> None:
            list(seen)
            for seat, cards in enumerate(sample_hands(view, chance)):
                seen.holds_all(seat, cards)

        return replayed(rules, view, chance, deduce)

    return sample


def _guessed(hand: Hand, seat: int, move: Move, unseen: Cards, chance: Chance) -> Move:
    """For a move of which the viewer saw only the word, one that it could have been."""
    if isinstance(move, Pass):
        return move if move.cards else Pass(unseen)
    if not (isinstance(move, Action) and move.secret and not move.args):
        return move
    alike = [own for own in hand.legal_moves(seat) if own.verb == move.verb]
    fitting = [own for own in alike if set(unseen) <= set(str(own).split())]
    return chance.pick(fitting or alike or [move])


def no_sample(message: str) -> BadInput:
    return BadInput("NO_SAMPLE", message)
