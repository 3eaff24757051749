"""The calls and watches that are open on one socket."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial
from typing import Any, NamedTuple

from google.protobuf.message import Message

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.refusals import Exhausted, InvalidArgument, shutting_down
from cardwright_service.calls import as_refusal, report
from cardwright_service.doors.answering import answer
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.reading import UNKNOWN_METHOD, check_size, method_named
from cardwright_service.doors.websocket.frames import Encoding, Frame, leading_id
from cardwright_service.doors.websocket.watches import Line, Watches
from cardwright_service.live.watchers import Watcher
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.wire.descriptors import Method

DOOR = "socket"
MOST_OPEN = 1000


class _Call(NamedTuple):
    id: int
    frame: Frame
    request: Message
    encoding: Encoding
    size: int


class Session:
    def __init__(self, service: Service, intake: Intake, line: Line, peer: Caller) -> None:
        self._service = service
        self._intake = intake
        self._line = line
        self._peer = peer
        self._calls: dict[int, asyncio.Task[None]] = {}
        self._opening: dict[int, asyncio.Task[None]] = {}  # watches, until they are open
        self._new_debt = partial(service.debts.to, peer)
        self.watches = Watches(line, self._new_debt)

    @property
    def open_calls(self) -> int:
        return len(self._calls) + len(self._opening) + len(self.watches.ids)

    def receive(self, data: bytes, encoding: Encoding) -> None:
        """Start what a frame asks for. A bad frame is refused, and harms no other call."""
        started, call_id, name = time.perf_counter(), None, UNKNOWN_METHOD
        try:
            call_id, parsed = encoding.parse(data)
            frame = encoding.frame(parsed)
            if frame.cancel:
                self._cancel(call_id)
                return
            method = method_named(frame.method)
            name = method.name
            self._check_room(call_id, method)
            check_size(method, len(data))
            call = _Call(call_id, frame, encoding.request(method, frame), encoding, len(data))
        except Exception as error:
            refusal = as_refusal(error)
            report(DOOR, name, started, "", refusal)
            call_id = leading_id(data) if call_id is None else call_id
            self._line.send(encoding.error(call_id, refusal), encoding.binary)
            return
        serve, tasks = (self._watch, self._opening) if method.streams else (self._call, self._calls)
        tasks[call_id] = asyncio.create_task(serve(call))

    def close(self) -> None:
        """The watches end. Calls under way finish, as they do when an HTTP caller leaves."""
        for call_id in [*self._opening, *self.watches.ids]:
            self._cancel(call_id)

    def _check_room(self, call_id: int, method: Method) -> None:
        if call_id in self._calls or call_id in self._opening or call_id in self.watches.ids:
            message = f"The id {call_id} belongs to a call that is still open."
            raise InvalidArgument("ID_IN_USE", message, id=call_id)
        if not self._service.ready:
            raise shutting_down()
        if self.open_calls >= MOST_OPEN:
            message = f"A socket may have {MOST_OPEN} calls and watches open. Open another."
            if method.streams:
                raise Exhausted("TOO_MANY_WATCHERS", message, limit=MOST_OPEN)
            raise Exhausted("OVERLOADED", message, limit=MOST_OPEN)
        self._intake.admit()

    def _cancel(self, call_id: int) -> None:
        if task := self._opening.pop(call_id, None):
            task.cancel()
            self._line.call_ended()
        elif call_id in self.watches.ids:
            self.watches.end(call_id)

    def _answer(self, call: _Call, debt: Debt) -> Awaitable[Any]:
        frame, peer = call.frame, self._peer
        authorization = f"Bearer {frame.key}" if frame.key else ""
        caller = Caller(authorization, frame.api_key, peer.address, peer.forwarded_for)
        request, form = call.request, call.encoding.form
        return answer(self._service, DOOR, frame.method, caller, request, form, debt, frame.brief)

    async def _call(self, call: _Call) -> None:
        encoding, debt = call.encoding, self._new_debt()
        try:
            with self._intake.holding(call.size):
                data = encoding.response(call.id, await self._answer(call, debt))
        except Exception as error:
            debt.clear()
            data = encoding.error(call.id, as_refusal(error))
        finally:
            del self._calls[call.id]
        self._line.send(data, encoding.binary, debt)
        self._line.call_ended()

    async def _watch(self, call: _Call) -> None:
        task = asyncio.current_task()
        try:
            outcome = await self._answer(call, self._new_debt())
        except CardwrightError as error:
            outcome = error
        if self._opening.get(call.id) is not task:  # a store's driver swallowed its cancellation
            if isinstance(outcome, Watcher):
                outcome.close()
            return
        del self._opening[call.id]
        if isinstance(outcome, Watcher):
            self.watches.add(call.id, outcome, call.encoding)
        else:
            self._line.send(call.encoding.error(call.id, outcome), call.encoding.binary)
            self._line.call_ended()
