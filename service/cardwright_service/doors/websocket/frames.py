"""A socket's envelope: JSON in a text frame, and protobuf in a binary one."""

import re
from typing import Any, NamedTuple, Protocol

import orjson
from google.protobuf.message import Message

from cardwright import CardwrightError
from cardwright.errors import excerpt
from cardwright_api.v1.socket_pb2 import SocketRequest, SocketResponse
from cardwright_service.base.refusals import InvalidArgument, bad_field
from cardwright_service.doors import fast_json
from cardwright_service.doors.errors import error_info, error_object
from cardwright_service.doors.reading import from_object, from_protobuf, json_object
from cardwright_service.wire import formats
from cardwright_service.wire.descriptors import Method

_IDS = range(-(2**63), 2**63)
_LEADING_ID = re.compile(rb'\{\s*"id"\s*:\s*(-?[0-9]{1,18})\s*,')
_KINDS = {"method": str, "key": str, "apiKey": str, "request": dict, "brief": bool, "cancel": bool}
_KIND_NAMES = {str: "a string", dict: "an object", bool: "true or false"}


class Frame(NamedTuple):
    method: str
    key: str
    api_key: str
    request: Any  # not yet read, as only the method says what it is
    brief: bool
    cancel: bool


class Encoding(Protocol):
    binary: bool
    form: formats.Format

    def parse(self, data: bytes) -> tuple[int, Any]:
        """The id comes first, so that any other fault can be told to the call that made it."""

    def frame(self, parsed: Any) -> Frame: ...

    def request(self, method: Method, frame: Frame) -> Message: ...

    def response(self, call_id: int, message: bytes) -> bytes: ...

    def error(self, call_id: int | None, error: CardwrightError) -> bytes: ...


class _Json:
    binary = False
    form: formats.Format = fast_json.JSON

    def parse(self, data: bytes) -> tuple[int, Any]:
        fields = json_object(data, fast_json.loads)
        call_id = fields.pop("id", None)
        if type(call_id) is float and call_id.is_integer():  # as some game engines write numbers
            call_id = int(call_id)
        if type(call_id) is not int or call_id not in _IDS:
            raise _no_id()
        return call_id, fields

    def frame(self, parsed: dict[str, Any]) -> Frame:
        if "api_key" in parsed:
            parsed.setdefault("apiKey", parsed.pop("api_key"))
        for name, value in parsed.items():
            if name not in _KINDS:
                field = excerpt(name)
                raise InvalidArgument("UNKNOWN_FIELD", f'There is no field "{field}".', field=field)
            if value is not None and type(value) is not _KINDS[name]:
                raise bad_field(name, f"must be {_KIND_NAMES[_KINDS[name]]}")
        return Frame(*[parsed.get(name) or kind() for name, kind in _KINDS.items()])

    def request(self, method: Method, frame: Frame) -> Message:
        return from_object(method.request, frame.request)

    def response(self, call_id: int, message: bytes) -> bytes:
        return b'{"id":%d,"response":%b}' % (call_id, message)

    def error(self, call_id: int | None, error: CardwrightError) -> bytes:
        named = {} if call_id is None else {"id": call_id}
        return orjson.dumps({**named, "error": error_object(error)})


class _Protobuf:
    binary = True
    form = formats.PROTOBUF

    def parse(self, data: bytes) -> tuple[int, Any]:
        parsed = from_protobuf(SocketRequest, data)
        if not parsed.HasField("id"):
            raise _no_id()
        return parsed.id, parsed

    def frame(self, parsed: SocketRequest) -> Frame:
        return Frame(
            parsed.method, parsed.key, parsed.api_key, parsed.request, parsed.brief, parsed.cancel
        )

    def request(self, method: Method, frame: Frame) -> Message:
        return from_protobuf(method.request, frame.request)

    def response(self, call_id: int, message: bytes) -> bytes:
        return SocketResponse(id=call_id, response=message).SerializeToString()

    def error(self, call_id: int | None, error: CardwrightError) -> bytes:
        fields = error_object(error) | {"details": [error_info(error)]}
        return SocketResponse(id=call_id, error=fields).SerializeToString()


JSON: Encoding = _Json()
PROTOBUF: Encoding = _Protobuf()


def leading_id(data: bytes) -> int | None:
    """Of a frame that is refused as JSON, as for half an emoji. Else its call would wait on."""
    found = _LEADING_ID.match(data)
    return int(found[1]) if found else None


def _no_id() -> InvalidArgument:
    return bad_field("id", "must be a whole number of at most 64 bits")
