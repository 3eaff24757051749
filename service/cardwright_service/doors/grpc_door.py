"""The gRPC door, with the standard health and reflection services."""

import time
from collections.abc import Callable
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from cardwright import CardwrightError
from cardwright_service.calls import answer, report
from cardwright_service.limits import KIB, request_limit, too_large
from cardwright_service.refusals import InvalidArgument, code_of, status_bytes
from cardwright_service.service import Service
from cardwright_service.settings import Settings
from cardwright_service.tables.access import Caller
from cardwright_service.wire.descriptors import METHODS, SERVICE, Method

Context = grpc.aio.ServicerContext[bytes, bytes]

DOOR = "grpc"
_OPTIONS = (
    # Past this gRPC itself refuses, unread. Below it the refusal is ours, with a reason.
    ("grpc.max_receive_message_length", 4096 * KIB),
    # Find out when a watcher's phone has gone, and let clients do the same.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
)


class GrpcDoor:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.server = grpc.aio.server(options=_OPTIONS)
        self._health = health.aio.HealthServicer()
        handlers = {name: self._handler(method) for name, method in METHODS.items()}
        self.server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)]
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        names = (SERVICE.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME)
        reflection.enable_server_reflection(names, self.server)

    async def open(self, address: str, settings: Settings) -> None:
        if settings.tls_cert and settings.tls_key:
            pair = (settings.tls_key.read_bytes(), settings.tls_cert.read_bytes())
            self.server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
        else:
            self.server.add_insecure_port(address)
        await self.server.start()
        await self._health.set(SERVICE.full_name, health_pb2.HealthCheckResponse.SERVING)

    async def close(self, grace_seconds: float) -> None:
        await self._health.enter_graceful_shutdown()
        await self.server.stop(grace_seconds)

    def _handler(self, method: Method) -> Any:
        # Handlers take bytes, so that a malformed or oversize message gets a proper refusal.
        async def unary(data: bytes, context: Context) -> bytes:
            try:
                reply: Message = await self._answer(method, data, context)
            except CardwrightError as error:
                _set_refusal(context, error)
                return b""
            return reply.SerializeToString()

        async def stream(data: bytes, context: Context) -> None:
            try:
                watcher = await self._answer(method, data, context)
                try:
                    # Tells a client that its stream is open, though nothing may come for a while.
                    await context.send_initial_metadata((("cardwright-watching", "1"),))
                    async for message in watcher:
                        await context.write(message.SerializeToString())
                finally:
                    watcher.close()
            except CardwrightError as error:
                _set_refusal(context, error)

        if method.streams:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(unary)

    def _answer(self, method: Method, data: bytes, context: Context) -> Any:
        if len(data) > request_limit(method.name):
            _refuse(method, too_large("request", request_limit(method.name)))
        try:
            request = method.request.FromString(data)
        except DecodeError:
            message = f"The request is not a {method.request.__name__}."
            _refuse(method, InvalidArgument("BAD_MESSAGE", message))
        return answer(self._service, DOOR, method.name, _caller(context), request)


def _caller(context: Context) -> Caller:
    pairs: Any = context.invocation_metadata() or ()
    header: Callable[[str, str], str] = dict(pairs).get
    # A peer is written "ipv4:127.0.0.1:50000" or "ipv6:%5B::1%5D:50000".
    host = context.peer()[len("ipv4:") :].rpartition(":")[0]
    address = host.removeprefix("%5B").removesuffix("%5D")
    return Caller(
        header("authorization", ""), header("x-api-key", ""), address, header("x-forwarded-for", "")
    )


def _refuse(method: Method, error: CardwrightError) -> NoReturn:
    report(DOOR, method.name, time.perf_counter(), "", error)
    raise error


def _set_refusal(context: Context, error: CardwrightError) -> None:
    context.set_code(code_of(error))
    context.set_details(error.message)
    context.set_trailing_metadata((("grpc-status-details-bin", status_bytes(error)),))
