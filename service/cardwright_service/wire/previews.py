"""What a play would do, as a message. It may be made in the process pool."""

from typing import Any

from cardwright import View, sample_game
from cardwright.board import FactKind
from cardwright.moves import Play
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.board_pb2 import Fact
from cardwright_service.wire.by_name import fill


def preview_bytes(view: View[Any], seat: int, play: Play) -> bytes:
    """The play is made in a game sampled from the seat's view, so no hidden card can show."""
    sample = sample_game(view)
    sample.apply(seat, play)
    facts = sample.view(seat, history=False).board.facts
    stated = [fact for fact in facts if fact.kind in (FactKind.INFO, FactKind.ALERT)]
    return pb.PreviewPlayResponse(facts=[fill(Fact(), fact) for fact in stated]).SerializeToString()
