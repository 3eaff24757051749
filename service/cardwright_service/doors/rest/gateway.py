"""The REST door: Flask routes and validates a call, and the event loop answers it."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.limits import REQUEST_BYTES, request_limit
from cardwright_service.base.refusals import overloaded
from cardwright_service.calls import report
from cardwright_service.doors.answering import answer
from cardwright_service.doors.batching import end_stage
from cardwright_service.doors.fast_json import JSON
from cardwright_service.doors.http.compression import PUBLIC_CALL, compressed
from cardwright_service.doors.http.exchange import Reply, Request, Stream, refusal_reply, reply_with
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.reading import UNKNOWN_METHOD
from cardwright_service.doors.rest.flask_app import HANDED_OVER, Refused, create_app, unknown_path
from cardwright_service.doors.rest.requests import event_id
from cardwright_service.doors.rest.routes import ROUTES
from cardwright_service.doors.rest.wsgi import call_app, environ_for
from cardwright_service.service import Service
from cardwright_service.wire.updates import Update

DOOR = "rest"
_PAGE_THREADS = 2
_PROBES = ("/healthz", "/readyz")
_METRICS = "/metrics"
_LIMITS = {route.path: request_limit(route.method.name) for route in ROUTES}


class Gateway:
    def __init__(self, service: Service, intake: Intake) -> None:
        self._service = service
        self._intake = intake
        self._page_threads = ThreadPoolExecutor(_PAGE_THREADS, "pages")
        self._page_turns = asyncio.Semaphore(_PAGE_THREADS)  # so that read pages do not pile up
        self._waiting_pages = 0
        self.app = create_app(lambda: service.ready)

    def body_limit(self, request: Request) -> int:
        return _LIMITS.get(request.path, REQUEST_BYTES)

    async def respond(self, request: Request, body: bytes, debt: Debt) -> Reply | Stream:
        _check_spelling(request)
        started, environ = time.perf_counter(), environ_for(request, body)
        if request.path.startswith("/v1/"):
            self._intake.admit()
            page = call_app(self.app, environ)
        elif request.path in _PROBES:  # a busy worker must not look dead
            page = call_app(self.app, environ)
        else:
            page = await self._read_page(request, environ)
            debt.owe(len(page.body))
        call = environ.get(HANDED_OVER)
        if call is None:
            return page
        if isinstance(call, Refused):
            return _refuse(call, started)
        (method, message), caller = call, request.caller()
        await end_stage()
        try:
            reply = await answer(self._service, DOOR, method.name, caller, message, JSON, debt)
        except CardwrightError as error:
            return refusal_reply(error)
        if method.streams:
            # Whatever ends the stream, the reader learns of it by resuming.
            return Stream(reply, b"text/event-stream", _event, lambda _: b"")
        reply = reply_with(reply, b"application/json")
        return compressed(request, reply) if method.name == PUBLIC_CALL else reply

    def refuse(self, request: Request, error: CardwrightError, started: float) -> Reply:
        return _refuse(Refused(UNKNOWN_METHOD, error), started)

    async def _read_page(self, request: Request, environ: dict[str, Any]) -> Reply:
        """Pages and metrics come from files, so they are read off the loop."""
        if self._waiting_pages >= self._service.settings.max_calls:
            raise overloaded()
        self._waiting_pages += 1
        try:
            async with self._page_turns:
                return await asyncio.get_running_loop().run_in_executor(
                    self._page_threads, lambda: compressed(request, call_app(self.app, environ))
                )
        finally:
            self._waiting_pages -= 1


def _check_spelling(request: Request) -> None:
    """A proxy guards a path by its spelling, so Flask must not find it by another."""
    spelt = request.scope["raw_path"].decode("latin-1")
    if request.path.startswith("//") or request.path.rstrip("/") == _METRICS != spelt:
        raise unknown_path(spelt)


def _refuse(call: Refused, started: float) -> Reply:
    report(DOOR, call.method, started, "", call.error)
    return refusal_reply(call.error)


def _event(update: Update) -> bytes:
    if update.message.heartbeat:
        return b": heartbeat\n\n"
    return b"id: %s\ndata: %s\n\n" % (event_id(update.message).encode(), update.printed(JSON))
