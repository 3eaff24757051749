"""The record of a game's last hand that was finished or thrown in."""

from typing import Any

from cardwright.cards import in_order
from cardwright.core.history import History
from cardwright.core.rules import Figures
from cardwright.core.shuffle import commitment
from cardwright.core.state import State
from cardwright.errors import IllegalMove
from cardwright.events import Dealt, Moved, Restocked
from cardwright.json_data import to_json

RECORD_VERSION = 1


def record_of(state: State) -> dict[str, Any]:
    sheet, setup = state.sheet, state.setup
    if history := state.thrown_in:
        hand, totals, hands_played = _hand(history), sheet.totals, sheet.hands_played
    elif sheet.rows and (history := state.previous if state.hand.to_act else state.history):
        hand = _hand(history) | {"totals": list(sheet.totals)}
        totals, hands_played = sheet.totals_before(), sheet.hands_played - 1
    else:
        raise IllegalMove("NO_RECORD", "No hand has been finished yet, so there is no record.")
    record: dict[str, Any] = {
        "version": RECORD_VERSION,
        "ruleset": setup.ruleset,
        "options": dict(setup.options),
    }
    if resume := _resume(totals, history.bags_before, hands_played):
        record["resume"] = resume
    record["hands"] = [hand]
    if not state.thrown_in and sheet.ends_game(setup.rules, setup.max_hands):
        record["over"] = True
    return record


def _resume(totals: Figures, bags: Figures, hands_played: int) -> dict[str, Any]:
    """Where the game stood before the hand, so that its record replays on its own."""
    resume: dict[str, Any] = {}
    if any(totals):
        resume["scores"] = list(totals)
    if any(bags):
        resume["bags"] = list(bags)
    if hands_played:
        resume["hands_played"] = hands_played
    return resume


def _hand(history: History) -> dict[str, Any]:
    hand: dict[str, Any] = {}
    moves, restocks = [], []
    for event in history.events():
        if isinstance(event, Dealt):
            if event.face and not event.stock:
                message = "This hand was sampled in mid-play, so it has no record."
                raise IllegalMove("NO_RECORD", message)
            hand["deal"] = [to_json(in_order(cards)) for cards in event.hands]
            if event.stock:
                hand["stock"] = to_json(event.stock)
        elif isinstance(event, Moved):
            moves.append([event.seat, str(event.move)])
        elif isinstance(event, Restocked):
            restocks.append(to_json(event.stock))
    hand["moves"] = moves
    if restocks:
        hand["restocks"] = restocks
    if history.seed:
        hand |= {"seed": history.seed, "commitment": commitment(history.seed)}
    return hand
