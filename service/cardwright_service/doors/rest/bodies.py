"""Reading request bodies, within limits on size, time and memory."""

import asyncio

from starlette.types import Receive, Scope

from cardwright_service.doors.rest.routes import ROUTES
from cardwright_service.limits import KIB, REQUEST_BYTES, request_limit, too_large
from cardwright_service.refusals import InvalidArgument, overloaded

BODY_SECONDS = 10
_LIMITS = {route.path: request_limit(route.method.name) for route in ROUTES}
# For all bodies still arriving that have outgrown an ordinary request.
_LARGE_BODIES_BYTES = 32 * 1024 * KIB


class Disconnected(Exception):
    """The caller left before its request was whole."""


class Bodies:
    def __init__(self) -> None:
        self._large_bytes = 0

    async def read(self, scope: Scope, receive: Receive) -> bytes:
        limit = _LIMITS.get(scope["path"], REQUEST_BYTES)
        for name, value in scope["headers"]:
            if name == b"content-length" and int(value) > limit:
                raise too_large("request", limit)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                return await self._read(receive, limit)
        except TimeoutError:
            message = f"The request did not arrive within {BODY_SECONDS} seconds."
            raise InvalidArgument("TOO_SLOW", message) from None

    async def _read(self, receive: Receive, limit: int) -> bytes:
        body: bytes = b""
        counted = 0
        try:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise Disconnected
                body += bytes(message["body"])
                if len(body) > limit:
                    raise too_large("request", limit)
                if not message["more_body"]:
                    return body
                if len(body) > REQUEST_BYTES:
                    self._large_bytes += len(body) - counted
                    counted = len(body)
                    if self._large_bytes > _LARGE_BODIES_BYTES:
                        raise overloaded()
        finally:
            self._large_bytes -= counted
