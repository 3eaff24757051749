"""Filling messages by name drops no field unnoticed."""

import subprocess
import sys

import pytest

PLANT = """
import typing
import cardwright.views as views

fields = typing.get_type_hints(views.SeatView)
{change}
seat = typing.NamedTuple("SeatView", list(fields.items()))
views.View.__annotations__["seats"] = tuple[seat, ...]
import cardwright_service.cli.serve, cardwright_service.server.worker
"""


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("fields['bagz'] = int", "The message SeatView has no field for SeatView.bagz."),
        ("del fields['bags']", "SeatView has no field for the message's SeatView.bags."),
    ],
)
def test_the_service_does_not_start_with_a_field_that_one_side_lacks(change, complaint):
    script = PLANT.format(change=change)
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.endswith(f"TypeError: {complaint}\n")
