"""The record of a game's last finished hand."""

from typing import Any

from cardwright.cards import in_order
from cardwright.core.history import History
from cardwright.core.json_data import to_json
from cardwright.core.shuffle import commitment
from cardwright.core.state import State
from cardwright.errors import IllegalMove
from cardwright.events import Dealt, Moved, Restocked

RECORD_VERSION = 1


def record_of(state: State) -> dict[str, Any]:
    history = state.previous if state.hand.to_act else state.history
    if history is None or not state.sheet.rows:
        raise IllegalMove("NO_RECORD", "No hand has been finished yet, so there is no record.")
    record: dict[str, Any] = {
        "version": RECORD_VERSION,
        "ruleset": state.setup.ruleset.id,
        "options": dict(state.setup.options),
    }
    if resume := _resume(state, history):
        record["resume"] = resume
    record["hands"] = [_hand(history) | {"totals": list(state.sheet.totals)}]
    if state.sheet.ends_game(state.setup.rules, state.setup.max_hands):
        record["over"] = True
    return record


def _resume(state: State, history: History) -> dict[str, Any]:
    """Where the game stood before the hand, so that its record replays on its own."""
    sheet = state.sheet
    scores = list(sheet.totals_before())
    resume: dict[str, Any] = {}
    if any(scores):
        resume["scores"] = scores
    if any(history.bags_before):
        resume["bags"] = list(history.bags_before)
    if sheet.hands_played > 1:
        resume["hands_played"] = sheet.hands_played - 1
    return resume


def _hand(history: History) -> dict[str, Any]:
    hand: dict[str, Any] = {}
    moves, restocks = [], []
    for event in history.events():
        if isinstance(event, Dealt):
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
