"""What a host app learns of a table, in lists and in notices. None of it shows a card."""

import orjson
from google.protobuf import json_format

from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.stores import Listing, Notice, StoredResult
from cardwright_service.tables.changes import SeatChanged
from cardwright_service.tables.table import Table

TURN, SEATS, OVER, DELETED = "game.turn", "game.seats", "game.over", "game.deleted"


def summary_of(table: Table) -> pb.GameSummary:
    game, open_seats = table.game, table.open_seats()
    summary = pb.GameSummary(
        game_id=table.id,
        ruleset=game.ruleset,
        version=table.version,
        phase=f"PHASE_{game.phase.name}",
        to_act=game.to_act,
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


def listing_of(table: Table) -> Listing:
    ids = [seat.player_id for seat in table.seats]
    return Listing(
        table.game.ruleset,
        open=table.by_invite and bool(table.open_seats()),
        players=set(filter(None, ids)),
        waiting_for={ids[seat] for seat in table.game.to_act if ids[seat]},
        former_players=table.former_players,
    )


def stored_result(result: Result) -> StoredResult:
    players = {player.player_id for player in result.players} - {""}
    ended_at = result.end_time.ToMicroseconds() / 1e6
    return StoredResult(result.number, ended_at, result.SerializeToString(), players)


def notices_of(table: Table) -> list[Notice]:
    """Those that the change just made calls for."""
    due = {
        SEATS: any(type(event) is SeatChanged for event in table.events),
        TURN: table.turn_notices and table.new_wait,
        OVER: table.ending is not None,
    }
    return [
        notice(kind, summary_of(table), table.saved_at, table.last_result)
        for kind in due
        if due[kind]
    ]


def notice(kind: str, game: pb.GameSummary, time: float, result: bytes = b"") -> Notice:
    data = pb.NoticeData(game=game, result=Result.FromString(result) if kind == OVER else None)
    message = pb.Notice(type=kind, data=data)
    message.timestamp.FromMicroseconds(round(time * 1e6))
    body = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
    # A later turn makes an earlier one's notice pointless, so a full outbox drops those first.
    return Notice.new(orjson.dumps(body), expendable=kind == TURN)
