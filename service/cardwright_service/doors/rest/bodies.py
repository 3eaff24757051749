"""Reading request bodies, within limits on size, time and memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.types import Receive, Scope

from cardwright_service.doors.rest.routes import ROUTES
from cardwright_service.refusals import overloaded
from cardwright_service.server.limits import KIB, REQUEST_BYTES, request_limit, too_large, too_slow

BODY_SECONDS = 10
_LIMITS = {route.path: request_limit(route.method.name) for route in ROUTES}
# For all bodies that have outgrown an ordinary request.
_LARGE_BODIES_BYTES = 16 * 1024 * KIB


class Disconnected(Exception):
    """The caller left before its request was whole."""


class Bodies:
    def __init__(self) -> None:
        self._large_bytes = 0

    @asynccontextmanager
    async def read(self, scope: Scope, receive: Receive) -> AsyncIterator[bytes]:
        """A large body counts against the worker's allowance until the block ends."""
        limit = _LIMITS.get(scope["path"], REQUEST_BYTES)
        for name, value in scope["headers"]:
            if name == b"content-length" and int(value) > limit:
                raise too_large("request", limit)
        body, more, counted = b"", True, 0
        deadline = asyncio.get_running_loop().time() + BODY_SECONDS
        try:
            while more:
                chunk, more = await _next_chunk(receive, deadline)
                body += chunk
                if len(body) > limit:
                    raise too_large("request", limit)
                if len(body) > REQUEST_BYTES:
                    self._large_bytes += len(body) - counted
                    counted = len(body)
                    if self._large_bytes > _LARGE_BODIES_BYTES:
                        raise overloaded()
            yield body
        finally:
            self._large_bytes -= counted


async def _next_chunk(receive: Receive, deadline: float) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout_at(deadline):
            message = await receive()
    except TimeoutError:
        raise too_slow() from None
    if message["type"] == "http.disconnect":
        raise Disconnected
    return message["body"], message["more_body"]
