"""What the doors share: refusals, streams, and messages as dictionaries."""

import itertools

import httpx
from google.protobuf import json_format, message_factory
from google.rpc import code_pb2, error_details_pb2, status_pb2

from cardwright_api.v1 import game_service_pb2

SERVICE = game_service_pb2.DESCRIPTOR.services_by_name["GameService"]
TIMEOUT = 30


class Refused(Exception):
    def __init__(self, status, reason="", message="", metadata=None):
        super().__init__(f"{status} {reason}: {message}")
        self.status, self.reason, self.message, self.metadata = status, reason, message, metadata


def refusal(call, *args, **fields):
    """The status and reason with which a call is refused."""
    error = caught(call, *args, **fields)
    return f"{error.status} {error.reason}"


def caught(call, *args, **fields):
    try:
        call(*args, **fields)
    except Refused as error:
        return error
    raise AssertionError("The call was accepted.")


class Stream:
    """An open watch."""

    def __init__(self, messages, close):
        self._messages, self.close = messages, close

    def __iter__(self):
        return self

    def __next__(self):
        return next(self._messages)

    def until(self, version):
        seen = []
        while not seen or seen[-1]["version"] < version:
            seen.append(next(self))
        return seen

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


class Door:
    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    @staticmethod
    def _headers(key, headers):
        return ({"authorization": f"Bearer {key}"} if key else {}) | (headers or {})


class HttpDoor(Door):
    def __init__(self, server, **client_options):
        self.http = httpx.Client(
            base_url=server.http,
            timeout=TIMEOUT,
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
            **{"verify": False} | client_options,
        )
        self.close = self.http.close

    def _exchange(self, request, stream):
        try:
            return self.http.send(request, stream=stream)
        except httpx.TransportError as error:
            raise Refused("UNAVAILABLE", "", str(error)) from None


def opened(messages, close, heartbeats):
    """At these doors a watch is refused in place of its first message, so that is waited for."""
    try:
        first = next(messages)
    except Refused:
        close()
        raise
    everything = itertools.chain([first], messages)
    return Stream((m for m in everything if heartbeats or not m["heartbeat"]), close)


def as_dict(message):
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


def request_bytes(method, fields):
    message = message_factory.GetMessageClass(SERVICE.methods_by_name[method].input_type)()
    return json_format.ParseDict(fields, message).SerializeToString()


def read_reply(method, data):
    kind = message_factory.GetMessageClass(SERVICE.methods_by_name[method].output_type)
    return as_dict(kind.FromString(data))


def status_refusal(packed, code, message):
    status, info = status_pb2.Status.FromString(packed), error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    assert (status.code, status.message) == (code, message)
    return Refused(code_pb2.Code.Name(code), info.reason, message, dict(info.metadata))
