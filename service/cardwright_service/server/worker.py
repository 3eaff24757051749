"""One worker: every door on one event loop, from start to clean shutdown."""

import asyncio
import contextlib
import gc
import signal
import sys
from collections.abc import Callable

from cardwright_service.base.logs import flush_log
from cardwright_service.base.platform import Platform
from cardwright_service.base.process_pool import ProcessPool
from cardwright_service.base.rate_limit import RateLimit
from cardwright_service.base.settings import Settings
from cardwright_service.doors.grpc_door import GrpcDoor
from cardwright_service.doors.http.server import HttpServer
from cardwright_service.server.chores import close_store, do_chores, open_store
from cardwright_service.server.monitoring import start_monitoring
from cardwright_service.server.ports import Ports
from cardwright_service.server.webhooks import http_client
from cardwright_service.service import Service
from cardwright_service.stores.choosing import store_for
from cardwright_service.tables.sealing import Ring

GRACE_SECONDS = 5
_ALLOCATIONS_PER_COLLECTION = 10_000


class Worker:
    def __init__(self, settings: Settings, ports: Ports, rate_limit: RateLimit) -> None:
        self.ports = ports
        self.pool = ProcessPool(settings.workers)
        platform = Platform(Ring(settings.secrets), self.pool, rate_limit, paces_bots=True)
        self.service = Service(settings, store_for(settings), platform)
        self.grpc_door = GrpcDoor(self.service)
        self.http_server = HttpServer(self.service, GRACE_SECONDS)

    async def serve(self, on_ready: Callable[[], None]) -> None:
        service, stop = self.service, asyncio.Event()
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        if service.settings.webhook_url:
            http_client()  # so that a bad proxy or certificate stops the start, not the chores
        await open_store(service)
        await self.grpc_door.open(self.ports.grpc_address, service.settings)
        await self.http_server.open(self.ports.http)
        chores = asyncio.create_task(do_chores(service))
        # What start-up made lives for good, and calls leave few cycles: collect seldom.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        service.ready = True
        on_ready()

        await stop.wait()
        service.ready = False
        service.hub.close()  # streams first, or the drain would never finish
        chores.cancel()
        await asyncio.gather(self.grpc_door.close(GRACE_SECONDS), self.http_server.close())
        await close_store(service)
        self.pool.close()
        flush_log()


def run_worker(
    settings: Settings,
    ports: Ports,
    rate_limit: RateLimit,
    on_ready: Callable[[], None],
) -> None:
    async def main() -> None:
        await Worker(settings, ports, rate_limit).serve(on_ready)

    start_monitoring(settings)
    _raise_open_files_limit()
    with asyncio.Runner(loop_factory=loop_factory(settings)) as runner:
        runner.run(main())


def loop_factory(settings: Settings) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        # psycopg refuses Windows' default loop. The one that it takes has room for 512 sockets.
        on_postgres = settings.store.startswith("postgres")
        return asyncio.SelectorEventLoop if on_postgres else asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


def _raise_open_files_limit() -> None:
    """Each watcher is a socket, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
