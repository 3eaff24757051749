"""What a host app learns of a table, in lists and in notices. None of it shows a card."""

from typing import Any

from google.protobuf import json_format

from cardwright.events import HandScored
from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.base import plain_json
from cardwright_service.stores import Notice, Priority
from cardwright_service.tables.changes import SeatChanged
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.phases import own_phase, shared_phase
from cardwright_service.tables.table import Table

TURN, SEATS, OVER, DELETED = "game.turn", "game.seats", "game.over", "game.deleted"
HAND = "hand.over"
# A later turn makes an earlier one's notice pointless, and ratings rest on results.
_PRIORITIES = {TURN: Priority.LOW, OVER: Priority.HIGH}


def summary_of(table: Table) -> pb.GameSummary:
    game, open_seats = table.game, table.open_seats()
    summary = pb.GameSummary(
        game_id=table.id,
        ruleset=game.ruleset,
        version=table.version,
        phase=f"PHASE_{shared_phase(game.phase).name}",
        own_phase=own_phase(game.phase),
        to_act=game.to_act,
        waiting_for=table.waiting_for(),
        seats=[
            pb.SeatSummary(
                name=seat.name,
                player_id=seat.player_id,
                bot=seat.bot,
                open=number in open_seats,
                left=seat.left,
            )
            for number, seat in enumerate(table.seats)
        ],
        labels=table.labels,
    )
    summary.update_time.FromMicroseconds(round(table.saved_at * 1e6))
    if deadline := table.clock_deadline():
        summary.deadline.FromMilliseconds(round(deadline * 1000))
    return summary


def notices_of(draft: Draft) -> list[Notice]:
    """Those that the change just made calls for."""
    table, due = draft.table, dict[str, dict[str, Any]]()
    kinds = {type(event) for event in draft.events}
    if SeatChanged in kinds:
        due[SEATS] = {}
    if table.hand_notices and HandScored in kinds:
        due[HAND] = {"hand": _finished_hand(draft)}
    if table.turn_notices and draft.new_wait:
        due[TURN] = {}
    if draft.ending:
        result = Result.FromString(table.last_result)
        result.labels.update(table.labels)
        due[OVER] = {"result": result}
    return [notice(kind, summary_of(table), table.saved_at, **more) for kind, more in due.items()]


def notice(kind: str, game: pb.GameSummary, time: float, **more: Any) -> Notice:
    message = pb.Notice(type=kind, data=pb.NoticeData(game=game, **more))
    message.timestamp.FromMicroseconds(round(time * 1e6))
    body = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
    return Notice.new(plain_json.dumps(body), _PRIORITIES.get(kind, Priority.NORMAL))


def _finished_hand(draft: Draft) -> pb.FinishedHand:
    [scored] = [event for event in draft.events if isinstance(event, HandScored)]
    return pb.FinishedHand(
        number=draft.table.game.view(history=False).hands_played,
        score_lines=[line._asdict() for line in scored.lines],
    )
