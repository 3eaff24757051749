"""What the client's tests do at a table."""

from contextlib import contextmanager

import pytest

from cardwright_api.v1.view_pb2 import PHASE_OVER, PHASE_WAITING
from cardwright_client import CardwrightError

BOT = {"bot": "tactics"}
AGAINST_BOTS = [{}, BOT, BOT, BOT]


def address_of(server, scheme):
    port = server.grpc_port if scheme.startswith("grpc") else server.http_port
    return f"{scheme}://127.0.0.1:{port}"


def step(table, view):
    """Make the next change for the view's seat."""
    if view.phase == PHASE_WAITING:
        return table.deal(seat=view.seat)
    if view.pass_count:
        return table.pass_cards(view.seat, view.hand[: view.pass_count])
    return table.move(view.seat, view.legal_moves[0])


def finish(table):
    """Play seat 0 to the end of the game, and return the last view."""
    view = table.view(0)
    while view.phase != PHASE_OVER:
        view = step(table, view).view
    return view


def versions_until(watch, last):
    versions = [next(watch).version]
    while versions[-1] < last:
        versions.append(next(watch).version)
    return versions


@contextmanager
def refused(reason=None, status=None):
    with pytest.raises(CardwrightError) as caught:
        yield caught
    assert reason in (None, caught.value.reason), caught.value
    assert status in (None, caught.value.status), caught.value
