"""gRPC."""

from contextlib import suppress

import grpc

from tests.support.doors.base import (
    SERVICE,
    TIMEOUT,
    Door,
    Refused,
    Stream,
    read_reply,
    request_bytes,
    status_refusal,
)


class Grpc(Door):
    def __init__(self, server, credentials=None):
        # Its own connection, and quick to come back after a restart.
        options = [("grpc.use_local_subchannel_pool", 1), ("grpc.max_reconnect_backoff_ms", 200)]
        if credentials:
            self.channel = grpc.secure_channel(server.grpc, credentials, options)
        else:
            self.channel = grpc.insecure_channel(server.grpc, options)
        self.close = self.channel.close

    def call(self, method, key=None, headers=None, **fields):
        return self.send(method, request_bytes(method, fields), key, headers)

    def send(self, method, data, key=None, headers=None):
        call = self.channel.unary_unary(f"/{SERVICE.full_name}/{method}")
        try:
            return read_reply(
                method, call(data, TIMEOUT, tuple(self._headers(key, headers).items()))
            )
        except grpc.RpcError as error:
            raise _grpc_refusal(error) from None

    def abandon(self, method, key, **fields):
        """Make a call, and leave before any search can end."""
        call = self.channel.unary_unary(f"/{SERVICE.full_name}/{method}")
        with suppress(grpc.RpcError):
            call(request_bytes(method, fields), 0.05, tuple(self._headers(key, None).items()))

    def watch(self, key, headers=None, heartbeats=False, **fields):
        start = self.channel.unary_stream(f"/{SERVICE.full_name}/WatchGame")
        metadata = tuple(self._headers(key, headers).items())
        call = start(request_bytes("WatchGame", fields), 4 * TIMEOUT, metadata)
        if not dict(call.initial_metadata()).get("cardwright-watching"):
            call.code()
            raise _grpc_refusal(call)

        def messages():
            try:
                for data in call:
                    message = read_reply("WatchGame", data)
                    if heartbeats or not message["heartbeat"]:
                        yield message
            except grpc.RpcError as error:
                raise _grpc_refusal(error) from None

        return Stream(messages(), call.cancel)


def _grpc_refusal(error):
    packed = dict(error.trailing_metadata() or ()).get("grpc-status-details-bin")
    if packed is None:
        return Refused(error.code().name, "", error.details())
    return status_refusal(packed, error.code().value[0], error.details())
