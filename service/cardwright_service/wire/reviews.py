"""The review of a hand as a message. It is made in the process pool."""

from dataclasses import replace
from typing import Any

from cardwright import replay
from cardwright.cards import parse_cards
from cardwright.records.reviewing import choices_of, judge_within
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.events import events_printer
from cardwright_service.wire.formats import PROTOBUF


def review_bytes(record: dict[str, Any], seat: int, playouts: int) -> bytes:
    steps = replay(record)
    choices = choices_of(steps, seat)
    judged = judge_within(choices, playouts)
    hands = tuple(map(parse_cards, record["hands"][0]["deal"]))
    dealt: Any = steps[0].game.view().history[0]
    events = [replace(dealt, hands=hands), *(event for step in steps for event in step.events)]
    reply = pb.ReviewHandResponse(
        choices=[fill(pb.ReviewedChoice(), choice) for choice in judged],
        skipped=len(choices) - len(judged),
    )
    print_events = events_printer(PROTOBUF, reply.DESCRIPTOR.fields_by_name["events"])
    return PROTOBUF.whole(reply, print_events(events))
