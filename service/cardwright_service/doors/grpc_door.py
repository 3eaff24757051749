"""The gRPC door, with the standard health and reflection services."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, NoReturn

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health, health_pb2, health_pb2_grpc

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.limits import (
    KIB,
    RECORD_REQUEST_BYTES,
    REQUEST_BYTES,
    too_slow,
)
from cardwright_service.base.refusals import InvalidArgument, code_of, status_bytes
from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.calls import report
from cardwright_service.doors.answering import answer
from cardwright_service.doors.batching import Gatherer, end_stage
from cardwright_service.doors.load_shedder import LoadShedder, Markers, is_marker_peer
from cardwright_service.doors.reading import check_size, from_protobuf
from cardwright_service.doors.reflection import add_reflection
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller, not_allowed
from cardwright_service.wire.descriptors import METHODS, SERVICE, Method
from cardwright_service.wire.formats import PROTOBUF

Context = grpc.aio.ServicerContext[bytes, bytes]

DOOR = "grpc"
_MOST_ARRIVING = 256
_OPTIONS = (
    # Past this gRPC itself refuses, unread. Below it the refusal is ours, with a reason.
    ("grpc.max_receive_message_length", RECORD_REQUEST_BYTES + KIB),
    # As much as an HTTP head, since a proxy passes on cookies. By default 8 KiB.
    ("grpc.max_metadata_size", REQUEST_BYTES),
    # Past these gRPC cancels calls, with no reason. The shedder refuses them long before.
    ("grpc.server.max_pending_requests", 10_000),
    ("grpc.server.max_pending_requests_hard_limit", 20_000),
    ("grpc.server_max_unrequested_time_in_server", 300),  # seconds; by default 30
    # Find out when a watcher's phone has gone, and let clients do the same.
    ("grpc.keepalive_time_ms", 25_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
)


class GrpcDoor:
    def __init__(self, service: Service) -> None:
        logging.getLogger("grpc._cython.cygrpc").addFilter(_is_news)
        self._service = service
        self._gatherer = Gatherer()
        self._arriving: list[asyncio.Task[Any]] = []
        self.server = grpc.aio.server(options=_OPTIONS)
        self._markers = Markers(self.server, lambda: self._shedder.came_out())
        self._shedder: LoadShedder = LoadShedder(service.settings.max_calls, self._markers.send)
        self._health = health.aio.HealthServicer()
        handlers = {name: self._handler(method) for name, method in METHODS.items()}
        self.server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)]
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        add_reflection(self.server, SERVICE.full_name, health.SERVICE_NAME)

    async def open(self, address: str, settings: Settings) -> None:
        try:
            if settings.tls_cert and settings.tls_key:
                pair = (settings.tls_key.read_bytes(), settings.tls_cert.read_bytes())
                self.server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
            else:
                self.server.add_insecure_port(address)
        except RuntimeError:
            raise CannotServe(f"Cannot listen on {address}. Check --grpc-port.") from None
        await self.server.start()
        await self._markers.send()
        await self._health.set(SERVICE.full_name, health_pb2.HealthCheckResponse.SERVING)

    async def close(self, grace_seconds: float) -> None:
        await self._health.enter_graceful_shutdown()
        await self._markers.close()
        await self.server.stop(grace_seconds)

    def _handler(self, method: Method) -> Any:
        # Each reads its own request, so that a stalled or malformed one gets a proper refusal.
        async def unary(_: object, context: Context) -> bytes:
            try:
                reply: bytes = (await self._answer(method, context))[0]
            except CardwrightError as error:
                await _refuse(context, error)
            await end_stage()
            return reply

        async def stream(_: object, context: Context) -> None:
            try:
                watcher, debt = await self._answer(method, context)
                try:
                    # Tells a client that its stream is open, though nothing may come for a while.
                    await context.send_initial_metadata((("cardwright-watching", "1"),))
                    async for update in watcher:
                        data = update.printed(PROTOBUF)
                        debt.owe(len(data))
                        await context.write(data)
                        debt.clear()
                finally:
                    watcher.close()
            except CardwrightError as error:
                await _refuse(context, error)

        if method.streams:
            return grpc.stream_stream_rpc_method_handler(stream)
        return grpc.stream_unary_rpc_method_handler(unary)

    async def _answer(self, method: Method, context: Context) -> tuple[Any, Debt]:
        started = time.perf_counter()
        try:
            self._shedder.admit()
            caller = _caller(context)
            request = _read_request(method, await self._receive(context))
        except CardwrightError as error:
            report(DOOR, method.name, started, "", error)
            raise
        await self._gatherer.join()
        service, task = self._service, asyncio.current_task()
        assert task
        debt = service.debts.to(caller, context.peer())
        task.add_done_callback(debt.clear)  # gRPC's own task, which goes on to send the reply
        return await answer(service, DOOR, method.name, caller, request, PROTOBUF, debt), debt

    async def _receive(self, context: Context) -> object:
        """Of too many requests on their way the oldest is dropped, so stalling starves nobody."""
        task, arriving = asyncio.current_task(), self._arriving
        assert task
        arriving.append(task)
        if len(arriving) > _MOST_ARRIVING:
            arriving.pop(0).cancel()
        try:
            return await context.read()
        except asyncio.CancelledError:
            if task in arriving:
                raise
            raise too_slow() from None
        finally:
            if task in arriving:
                arriving.remove(task)


def _is_news(record: logging.LogRecord) -> bool:
    """gRPC logs an error when a caller leaves with its reply unread, which is no fault of ours."""
    return not record.getMessage().startswith("ExecuteBatchError")


def _read_request(method: Method, data: object) -> Message:
    if not isinstance(data, bytes):
        raise InvalidArgument("BAD_MESSAGE", "The call has no request.")
    check_size(method, len(data))
    return from_protobuf(method.request, data)


def _caller(context: Context) -> Caller:
    pairs: Any = context.invocation_metadata() or ()
    header: Callable[[str, str], str] = dict(pairs).get
    peer = context.peer()  # such as "ipv4:127.0.0.1:50000" or "ipv6:%5B::1%5D:50000"
    if is_marker_peer(peer):  # it has passed by the port, and its TLS
        raise not_allowed("call by this socket")
    host = peer[len("ipv4:") :].rpartition(":")[0]
    address = host.removeprefix("%5B").removesuffix("%5D")
    return Caller(
        header("authorization", ""), header("x-api-key", ""), address, header("x-forwarded-for", "")
    )


async def _refuse(context: Context, error: CardwrightError) -> NoReturn:
    """With trailers only: after a header or a message, a stub's retry policy no longer applies."""
    details = (("grpc-status-details-bin", status_bytes(error, code_of(error))),)
    await context.abort(grpc.StatusCode[code_of(error).name], error.message, details)
