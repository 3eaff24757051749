"""The whole service on a thread of this process, for the Python client's `local:` address."""

import asyncio
import os
import shutil
import threading
import weakref
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, TypeVar

from cardwright import CardwrightError
from cardwright_service.base.refusals import (
    Cancelled,
    InvalidArgument,
    Refusal,
    Unavailable,
    code_of,
)
from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.calls import answer
from cardwright_service.doors.reading import check_size, from_protobuf, method_named
from cardwright_service.local.parts import DOOR, local_platform
from cardwright_service.server.chores import close_store, do_chores, open_store
from cardwright_service.service import Service
from cardwright_service.stores.choosing import store_for
from cardwright_service.tables.access import Caller
from cardwright_service.wire.formats import PROTOBUF

T = TypeVar("T")

_KEEP_DAYS = 36_500  # a saved game waits for its player
_OPEN: list[tuple[Path, int]] = []  # each door's folder and process. A fork copies this


class Refused(Exception):
    """Its arguments are the status by name, the message, the reason and the details."""


class ThreadedDoor:
    """Its clocks run while its caller is busy or asleep. Requests and replies are protobuf."""

    def __init__(self, folder: Path | None, admin_key: str | None) -> None:
        self._pid = os.getpid()
        self._remove_scratch = None
        if folder is None:
            folder = Path(mkdtemp(prefix="cardwright-"))
            self._remove_scratch = weakref.finalize(self, _remove, folder, self._pid)
        self._place = Path(os.path.realpath(folder))
        _check_not_inherited(self._place)
        admin_keys = (admin_key,) if admin_key else ()
        settings = Settings(data_dir=folder, admin_keys=admin_keys, keep_days=_KEEP_DAYS)
        self._service = Service(settings, store_for(settings), local_platform(asyncio.to_thread))
        self._tasks: set[asyncio.Task[Any]] = set()
        self._chores: asyncio.Task[None] | None = None
        self._stopping = asyncio.Event()
        self._lock, self._stopped = threading.RLock(), False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="cardwright", daemon=True)
        _OPEN.append((self._place, self._pid))
        self._thread.start()
        try:
            self.submit(self._open).result()
        except BaseException:
            self.close()
            raise

    def submit(self, work: Callable[[], Awaitable[T]]) -> Future[T]:
        """From any thread: run a `call`, or a step of a `watch`. It fails with `Refused`."""
        if os.getpid() != self._pid:  # a fork copies no thread, so nothing would answer
            message = "The process has forked. Connect only after the fork."
            raise _refused(Cancelled("CANCELLED", message))
        with self._lock:
            if not self._stopped:
                return asyncio.run_coroutine_threadsafe(self._tracked(work), self._loop)
        raise _refused(Cancelled("CANCELLED", "The client is closed."))

    async def call(self, name: str, data: bytes, headers: Mapping[str, str]) -> Any:
        method = method_named(name)
        check_size(method, len(data))
        request = from_protobuf(method.request, data)
        caller = Caller(headers.get("authorization", ""), headers.get("x-api-key", ""), "", "")
        return await answer(self._service, DOOR, name, caller, request, PROTOBUF)

    async def watch(self, data: bytes, headers: Mapping[str, str]) -> AsyncGenerator[bytes, None]:
        watcher = await self.call("WatchGame", data, headers)
        try:
            async for update in watcher:
                yield update.printed(PROTOBUF)
        finally:
            watcher.close()

    def stop(self) -> None:
        """Calls under way finish, and watches end."""
        with self._lock:
            if not self._stopped:
                self._stopped = True
                self._loop.call_soon_threadsafe(self._stopping.set)

    def close(self) -> None:
        self.stop()
        self._thread.join()

    def _run(self) -> None:
        # At the interpreter's exit the store's threads take no more work. All is saved by then.
        with suppress(RuntimeError), asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())
        _OPEN.remove((self._place, self._pid))
        if self._remove_scratch:
            self._remove_scratch()

    async def _open(self) -> None:
        service, folder = self._service, self._service.settings.data_dir
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            await open_store(service)
            await service.store.pulse()
        except (OSError, CannotServe, Unavailable) as error:
            unusable = "Its games.sqlite3 is damaged, locked or read-only."
            cause = unusable if isinstance(error, Unavailable) else error
            message = f"Games cannot be kept in {folder}. {cause}"
            raise InvalidArgument("BAD_ADDRESS", message) from None
        self._chores = asyncio.create_task(do_chores(service))

    async def _serve(self) -> None:
        await self._stopping.wait()
        self._service.hub.close()
        if self._chores:
            self._chores.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await close_store(self._service)

    async def _tracked(self, work: Callable[[], Awaitable[T]]) -> T:
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)
        try:
            return await work()
        except CardwrightError as error:
            if error.reason != "INTERNAL":
                raise _refused(error) from None
            # Nothing is logged here, so a fault travels with its refusal.
            raise _refused(_fault()) from error.__context__
        finally:
            self._tasks.remove(task)


def _check_not_inherited(folder: Path) -> None:
    """A fork gets SQLite's note of its locks but not the locks, and would lose what it saved."""
    if any(place == folder and pid != os.getpid() for place, pid in _OPEN.copy()):
        message = f"{folder} was open when this process forked. Connect only after the fork."
        raise _refused(InvalidArgument("BAD_ADDRESS", message))


def _remove(scratch: Path, pid: int) -> None:
    if os.getpid() == pid:  # and not at the exit of a fork
        shutil.rmtree(scratch, ignore_errors=True)


def _fault() -> Refusal:
    if threading.main_thread().is_alive():
        return Refusal("INTERNAL", "Cardwright has a fault, which is this error's cause.")
    return Cancelled("CANCELLED", "Python is exiting. Keep the main thread alive while you play.")


def _refused(error: CardwrightError) -> Refused:
    return Refused(code_of(error).name, error.message, error.reason, error.details)
