"""Calls that hand out records, and check them."""

import cardwright
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.base.limits import RECORD_BYTES, too_large
from cardwright_service.base.refusals import bad_field
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.tables.audit import record_line
from cardwright_service.wire.by_name import fill

_HANDS_AT_ONCE = 100


async def get_record(
    service: Service, caller: Caller, request: pb.GetRecordRequest
) -> pb.GetRecordResponse:
    if request.skip < 0:
        raise bad_field("skip", "must not be negative")
    access = await service.access(caller, request)
    access.require_past_hands()
    table = access.table
    if not table.stored:
        finished = table.game.score().hands
        return pb.GetRecordResponse(record=record_line(table.game.record()) if finished else "")

    lines: list[str] = []
    room = RECORD_BYTES
    while True:
        batch = await service.store.records(table.id, request.skip + len(lines), _HANDS_AT_ONCE)
        for line in batch:
            room -= len(line)
            if room < 0:
                return pb.GetRecordResponse(record="".join(lines), more=True)
            lines.append(line)
        if len(batch) < _HANDS_AT_ONCE:
            return pb.GetRecordResponse(record="".join(lines))


async def check_record(
    service: Service, caller: Caller, request: pb.CheckRecordRequest
) -> pb.CheckRecordResponse:
    service.api_keys.require_any(caller)
    if len(request.record.encode()) > RECORD_BYTES:
        raise too_large("record", RECORD_BYTES)
    owner = service.admit_work(caller, "record checks")
    games = await service.jobs.run(owner, cardwright.check_record, request.record)
    return pb.CheckRecordResponse(games=[fill(pb.CheckedGame(), game) for game in games])
