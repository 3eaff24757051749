"""The building blocks of the snapshot format: each codec writes one kind of value as bytes.

A reader may raise any of `UNREADABLE` on damaged bytes.
"""

import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

from cardwright.cards import ALL_CARDS, Cards, by_order
from cardwright.errors import BadInput

UNREADABLE = (struct.error, LookupError, ValueError, TypeError, RecursionError, BadInput)


class Codec(NamedTuple):
    write: Callable[[Any], bytes]
    read: Callable[[BytesIO], Any]


def number(code: str) -> Codec:
    """One number, by its `struct` code."""
    form = struct.Struct("<" + code)
    return Codec(form.pack, lambda source: form.unpack(source.read(form.size))[0])


def numbers(code: str, kind: Callable[[Iterable[int]], Sequence[int]] = list) -> Codec:
    """Up to 255 numbers of one `struct` code."""
    form_of = cache(lambda count: struct.Struct(f"<{count}{code}"))

    def write(values: Sequence[int]) -> bytes:
        return BYTE.write(len(values)) + form_of(len(values)).pack(*values)

    def read(source: BytesIO) -> Sequence[int]:
        form = form_of(source.read(1)[0])
        return kind(form.unpack(source.read(form.size)))

    return Codec(write, read)


def one_of(*values: object) -> Codec:
    """A value by its place in a list, to which later versions may only append."""
    codes = {value: bytes([code]) for code, value in enumerate(values)}
    return Codec(codes.__getitem__, lambda source: values[source.read(1)[0]])


def optional(codec: Codec) -> Codec:
    return Codec(
        lambda value: b"\0" if value is None else b"\1" + codec.write(value),
        lambda source: codec.read(source) if source.read(1)[0] else None,
    )


def many(codec: Codec, kind: Callable[[list[Any]], Sequence[Any]] = tuple) -> Codec:
    """Up to 255 values of one codec."""
    return Codec(
        lambda values: BYTE.write(len(values)) + b"".join(map(codec.write, values)),
        lambda source: kind([codec.read(source) for _ in range(source.read(1)[0])]),
    )


def sized(length: Codec) -> Codec:
    """Bytes, after their length."""
    return Codec(
        lambda data: length.write(len(data)) + data,
        lambda source: source.read(length.read(source)),
    )


def converted(codec: Codec, to: Callable[[Any], Any], back: Callable[[Any], Any]) -> Codec:
    return Codec(lambda value: codec.write(to(value)), lambda source: back(codec.read(source)))


class Layout:
    """Some attributes of an object, in a fixed order."""

    def __init__(self, **codecs: Codec) -> None:
        self.codecs = codecs
        self._writers = [(name, codec.write) for name, codec in codecs.items()]
        self._readers = [(name, codec.read) for name, codec in codecs.items()]

    def write(self, value: object) -> bytes:
        return b"".join([write(getattr(value, name)) for name, write in self._writers])

    def read_into(self, value: object, source: BytesIO) -> None:
        for name, read in self._readers:
            setattr(value, name, read(source))


def record(make: Callable[..., object], **codecs: Codec) -> Codec:
    """A value that `make` builds from these attributes, in this order."""
    readers = [codec.read for codec in codecs.values()]
    return Codec(Layout(**codecs).write, lambda source: make(*[read(source) for read in readers]))


def _write_cards(cards: Cards) -> bytes:
    return bytes([len(cards), *map(by_order, cards)])


def _read_cards(source: BytesIO) -> list[object]:
    return [ALL_CARDS[order] for order in source.read(source.read(1)[0])]


BYTE = number("B")
SHORT = number("H")
FLAG = one_of(False, True)
CARD = one_of(*ALL_CARDS, None)
CARD_LIST = Codec(_write_cards, _read_cards)
CARDS = Codec(_write_cards, lambda source: tuple(_read_cards(source)))
CARD_SET = number("Q")
CARD_SETS = numbers("Q")
BLOB = sized(number("I"))
TEXT = converted(sized(SHORT), str.encode, bytes.decode)
