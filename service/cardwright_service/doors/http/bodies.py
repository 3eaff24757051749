"""Reading a request's body, within limits on size, time and memory."""

import asyncio
import time

from starlette.types import Message, Receive

from cardwright_service.base.limits import too_large, too_slow
from cardwright_service.base.refusals import overloaded
from cardwright_service.doors.http.exchange import Request
from cardwright_service.doors.intake import ARRIVAL_SECONDS, Intake

# The server sets this in the scope of a request that has arrived whole, and so needs no timer.
ARRIVED = "cardwright.arrived"


class Disconnected(Exception):
    """The caller left before its request was whole."""


class Body:
    """It counts against the worker's allowance until it is released."""

    __slots__ = ("_data", "_intake")

    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self._data = b""

    async def read(self, request: Request, receive: Receive, limit: int) -> bytes:
        if int(request.headers.get(b"content-length", 0)) > limit:
            raise too_large("request", limit)
        deadline, more = time.monotonic() + ARRIVAL_SECONDS, True
        while more:
            message = await (receive() if ARRIVED in request.scope else _by(deadline, receive))
            if message["type"] == "http.disconnect":
                raise Disconnected
            before, more = len(self._data), message["more_body"]
            self._data += message["body"]
            fits = self._intake.resize(before, len(self._data))
            if len(self._data) > limit:
                raise too_large("request", limit)
            if not fits:
                raise overloaded()
        return self._data

    def release(self) -> None:
        self._intake.resize(len(self._data), 0)
        self._data = b""


async def _by(deadline: float, receive: Receive) -> Message:
    try:
        async with asyncio.timeout(deadline - time.monotonic()):
            return await receive()
    except TimeoutError:
        raise too_slow() from None
