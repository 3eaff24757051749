"""Protobuf and JSON, printed in pieces that can be cached and joined.

A message is its *members*, one for each field, in any order. A member holds *items*: one, or
those of a list. Most of a view's members recur, so joining them is far cheaper than building it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from google.protobuf.message import Message

from cardwright_service.wire.descriptors import Field, has_items
from cardwright_service.wire.json_objects import message_object

_LENGTH_DELIMITED = 2


class Format(ABC):
    @abstractmethod
    def whole(self, message: Message, more: bytes = b"", without: Collection[str] = ()) -> bytes:
        """A message with `more` members, and `without` some unset fields, by their JSON names."""

    @abstractmethod
    def item(self, message: Message, field: Field) -> bytes:
        """The one item of a message that has no other."""

    @abstractmethod
    def nesting(self, field: Field) -> Callable[[bytes], bytes]:
        """From the members of a message in this field, to its item."""

    @abstractmethod
    def joining(self, field: Field) -> Callable[[Iterable[bytes]], bytes]:
        """From this field's items to its member."""

    def enclosing(self, field: Field) -> Callable[[Iterable[bytes]], bytes]:
        """From the members of each message in this field, to its own member."""
        nest, join = self.nesting(field), self.joining(field)
        return lambda messages: join(map(nest, messages))


class _Protobuf(Format):
    def whole(self, message: Message, more: bytes = b"", without: Collection[str] = ()) -> bytes:
        return message.SerializeToString() + more

    def item(self, message: Message, field: Field) -> bytes:
        return message.SerializeToString()

    def nesting(self, field: Field) -> Callable[[bytes], bytes]:
        tag = _varint(field.number << 3 | _LENGTH_DELIMITED)
        return lambda members: tag + _varint(len(members)) + members

    def joining(self, field: Field) -> Callable[[Iterable[bytes]], bytes]:
        return b"".join


class Json(Format):
    """Each member begins with its comma."""

    def __init__(self, dumps: Callable[[object], bytes]) -> None:
        self._dumps = dumps

    def whole(self, message: Message, more: bytes = b"", without: Collection[str] = ()) -> bytes:
        printed = message_object(message)
        for name in without:
            printed.pop(name, None)
        if not more:
            return self._dumps(printed)
        return self._dumps(printed)[:-1] + (more if printed else more[1:]) + b"}"

    def item(self, message: Message, field: Field) -> bytes:
        value = message_object(message)[field.json_name]
        # A copy, because orjson's bytes hold on to a whole buffer.
        return bytes(memoryview(self._dumps(value[0] if has_items(field) else value)))

    def nesting(self, field: Field) -> Callable[[bytes], bytes]:
        return lambda members: b"{" + members[1:] + b"}"

    def joining(self, field: Field) -> Callable[[Iterable[bytes]], bytes]:
        start, end = f',"{field.json_name}":'.encode(), b""
        if has_items(field):
            start, end = start + b"[", b"]"
        return lambda items: start + b",".join(items) + end


PROTOBUF: Format = _Protobuf()


@lru_cache(maxsize=4096)
def _varint(number: int) -> bytes:
    """Seven bits to a byte, lowest first. The top bit says that more follow."""
    rest = number >> 7
    return bytes([number & 0x7F | 0x80]) + _varint(rest) if rest else bytes([number])
