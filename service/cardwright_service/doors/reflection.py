"""gRPC's reflection service, by which tools such as grpcurl learn the contract."""

from typing import Any

import grpc
from google.protobuf import descriptor_pool
from grpc_reflection.v1alpha import reflection, reflection_pb2

# The library serves only v1alpha, whose messages are those of v1 by another name.
_NAMES = (reflection.SERVICE_NAME, "grpc.reflection.v1.ServerReflection")


class _Pool:
    """Protobuf's own pool finds no file by the name of a method."""

    def __getattr__(self, name: str) -> Any:
        return getattr(descriptor_pool.Default(), name)

    def FindFileContainingSymbol(self, symbol: str) -> Any:
        pool = descriptor_pool.Default()
        try:
            return pool.FindFileContainingSymbol(symbol)
        except KeyError:
            return pool.FindMethodByName(symbol).containing_service.file


def add_reflection(server: grpc.aio.Server, *services: str) -> None:
    servicer = reflection.aio.ReflectionServicer((*services, reflection.SERVICE_NAME), _Pool())
    handler: Any = grpc.stream_stream_rpc_method_handler(
        servicer.ServerReflectionInfo,
        reflection_pb2.ServerReflectionRequest.FromString,
        reflection_pb2.ServerReflectionResponse.SerializeToString,
    )
    methods = {"ServerReflectionInfo": handler}
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(name, methods) for name in _NAMES]
    )
