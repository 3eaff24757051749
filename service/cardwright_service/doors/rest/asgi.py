"""The thin layer under Flask: it buffers bodies, awaits calls, and serves the event streams."""

import asyncio
import contextlib
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.types import Receive, Scope, Send

from cardwright import CardwrightError
from cardwright_service.calls import answer, report
from cardwright_service.doors.rest.bodies import Bodies, Disconnected
from cardwright_service.doors.rest.flask_app import (
    HANDED_OVER,
    UNKNOWN_METHOD,
    Refused,
    create_app,
)
from cardwright_service.doors.rest.replies import Reply, message_json, message_reply, refusal_reply
from cardwright_service.doors.rest.wsgi import call_app, environ_for
from cardwright_service.live.watchers import Watcher
from cardwright_service.refusals import overloaded
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller

DOOR = "rest"
_THREADS = 2
_PROBES = ("/healthz", "/readyz")
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Gateway:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._bodies = Bodies()
        self._threads = ThreadPoolExecutor(_THREADS, "flask")
        self._waiting = 0
        self.app = create_app(lambda: service.ready)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        try:
            async with self._bodies.read(scope, receive) as body:
                outcome = await self._answer(environ_for(scope, body), started)
        except Disconnected:
            return
        except CardwrightError as error:
            outcome = _refuse(Refused(UNKNOWN_METHOD, error), started)
        if isinstance(outcome, Watcher):
            await _stream(outcome, receive, send)
        else:
            status, headers, body = outcome
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": body})

    async def _answer(self, environ: dict[str, Any], started: float) -> Reply | Watcher:
        page = await self._call_flask(environ)
        call = environ.get(HANDED_OVER)
        if call is None:
            return page
        if isinstance(call, Refused):
            return _refuse(call, started)
        caller = Caller(
            environ.get("HTTP_AUTHORIZATION", ""),
            environ.get("HTTP_X_API_KEY", ""),
            environ["REMOTE_ADDR"],
            environ.get("HTTP_X_FORWARDED_FOR", ""),
        )
        try:
            reply = await answer(self._service, DOOR, call.method.name, caller, call.request)
        except CardwrightError as error:
            return refusal_reply(error)
        return reply if isinstance(reply, Watcher) else message_reply(reply)

    async def _call_flask(self, environ: dict[str, Any]) -> Reply:
        if environ["PATH_INFO"] in _PROBES:  # a busy worker must not look dead
            return call_app(self.app, environ)
        if self._waiting >= self._service.settings.max_calls:
            raise overloaded()
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, call_app, self.app, environ)
        finally:
            self._waiting -= 1


def _refuse(call: Refused, started: float) -> Reply:
    report(DOOR, call.method, started, "", call.error)
    return refusal_reply(call.error)


async def _stream(watcher: Watcher, receive: Receive, send: Send) -> None:
    async def write(data: bytes, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": data, "more_body": more})

    # With the request read, the only thing left to receive is the disconnection.
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: watcher.close())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        # Whatever ends the stream, the reader learns of it by resuming.
        with contextlib.suppress(CardwrightError):
            async for message in watcher:
                if message.heartbeat:
                    await write(b": heartbeat\n\n")
                else:
                    await write(b"id: %d\ndata: %s\n\n" % (message.version, message_json(message)))
        await write(b"", more=False)
    finally:
        hung_up.cancel()
        watcher.close()
