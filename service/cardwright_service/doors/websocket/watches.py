"""A socket's open watches, and the pushing of their messages."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol

from cardwright_service.base.debts import Debt
from cardwright_service.calls import as_refusal
from cardwright_service.doors.websocket.frames import Encoding
from cardwright_service.live.watchers import Watcher

_MESSAGES_PER_TURN = 64  # so that one socket's backlog holds up no other


class Line(Protocol):
    """The connection that a session talks over."""

    writable: bool

    def send(self, data: bytes, binary: bool, debt: Debt | None = None) -> None:
        """It clears the debt once the data has left."""

    def call_ended(self) -> None: ...


class Watches:
    def __init__(self, line: Line, new_debt: Callable[[], Debt]) -> None:
        self._line, self._new_debt = line, new_debt
        self._open: dict[int, tuple[Watcher, Encoding]] = {}
        self.ids = self._open.keys()  # of their calls
        self._call_soon = asyncio.get_running_loop().call_soon
        self._with_news: dict[int, None] = {}  # in the order of their turns
        self._pushing = False

    def add(self, call_id: int, watcher: Watcher, encoding: Encoding) -> None:
        self._open[call_id] = watcher, encoding
        watcher.on_news = partial(self._note_news, call_id)
        watcher.on_news()

    def end(self, call_id: int) -> None:
        watcher, _ = self._open.pop(call_id)
        watcher.close()
        self._with_news.pop(call_id, None)
        self._line.call_ended()

    def push_soon(self) -> None:
        """Also once the line can be written to again."""
        if not self._pushing:
            self._pushing = True
            self._call_soon(self._push)

    def _note_news(self, call_id: int) -> None:
        if call_id in self._open:
            self._with_news[call_id] = None
            self.push_soon()

    def _push(self) -> None:
        self._pushing = False
        for _ in range(_MESSAGES_PER_TURN):
            if not (self._with_news and self._line.writable):
                return
            call_id = next(iter(self._with_news))
            del self._with_news[call_id]
            self._send_next(call_id)
        self.push_soon()

    def _send_next(self, call_id: int) -> None:
        watcher, encoding = self._open[call_id]
        try:
            if update := watcher.take():
                self._with_news[call_id] = None
                message, debt = update.printed(encoding.form), self._new_debt()
                debt.owe(len(message))
                self._line.send(encoding.response(call_id, message), encoding.binary, debt)
        except Exception as error:
            self._line.send(encoding.error(call_id, as_refusal(error)), encoding.binary)
            self.end(call_id)
