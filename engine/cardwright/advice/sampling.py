"""Where the cards that a viewer cannot see may lie."""

from typing import Any

from cardwright.advice.suggesting import salt_of
from cardwright.bots.chance import Chance
from cardwright.bots.sampling import no_sample
from cardwright.cards import Cards, in_order
from cardwright.core.history import History
from cardwright.core.scores import Sheet
from cardwright.core.shuffle import new_secret
from cardwright.core.state import State
from cardwright.errors import IllegalMove
from cardwright.events import Moved
from cardwright.game import Game
from cardwright.phases import OVER
from cardwright.registry import find_ruleset, setup_of
from cardwright.views import View


def sample_hands(view: View[Any], seed: int | str = 0) -> tuple[Cards, ...]:
    """Every seat's cards, in a deal that agrees with all that the viewer has seen."""
    chance = Chance(view, salt_of(seed))
    if not any(seat.card_count for seat in view.seats):
        return ((),) * len(view.seats)
    return tuple(map(in_order, find_ruleset(view.ruleset).bot.sample_hands(view, chance)))


def sample_game(view: View[Any], seed: int | str = 0) -> Game:
    """A game to play on, which agrees with all that the viewer has seen."""
    salt, setup, seats = salt_of(seed), setup_of(view), view.seats
    if view.phase is OVER:
        message = "There is no game to sample: the game is over."
        raise IllegalMove("WRONG_PHASE", message, move="sample", phase=OVER)
    totals, bags = tuple(seat.total for seat in seats), tuple(seat.bags for seat in seats)
    sheet = Sheet(totals, bags, view.hands_played)
    hand, history, turns = setup.rules.undealt, History(), [0] * len(seats)
    if view.to_act:
        if not view.history:
            raise no_sample("This needs a view with its history.")
        hand, events, _ = find_ruleset(view.ruleset).bot.sample(
            setup.rules, view, Chance(view, salt)
        )
        history = History("", bags, b"", events)
        if any(last := tuple(seat.last_points for seat in seats)):
            sheet = sheet._replace(rows=sheet.with_hand(last, bags).rows)
    for event in history.recent:
        if isinstance(event, Moved):
            turns[event.seat] += 1
    if view.seat is not None:
        turns[view.seat] = view.turn
    secret = new_secret(f"sample{salt}")
    return Game(
        State(setup, secret, view.seeded, True, view.given_deal, sheet, turns, hand, history)
    )
