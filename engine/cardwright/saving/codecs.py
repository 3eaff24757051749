"""The building blocks of the saved formats: each codec writes one kind of value as bytes.

A field that a release has written keeps its place for ever. A new one is `added`: it takes no
room there, and is written apart, by name, only when it differs from its default. So old data
reads as it did.

A reader may raise any of `UNREADABLE` on bytes that are damaged or from a later release.
"""

import struct
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import cache
from io import BytesIO
from operator import attrgetter, call
from typing import Any, NamedTuple

from cardwright.cards import ALL_CARDS, Cards, by_order
from cardwright.errors import BadInput

UNREADABLE = (
    struct.error,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    RecursionError,
    BadInput,
)


class Additions(NamedTuple):
    """The `added` fields within a value."""

    write: Callable[[Any], bytes]  # empty while all have their defaults
    restore: Callable[[Any, bytes], Any]  # returns the value that was read, with these put back


class Codec(NamedTuple):
    write: Callable[[Any], bytes]
    read: Callable[[BytesIO], Any]
    additions: Additions | None = None


def added(codec: Codec, default: object) -> Codec:
    """A field that older data lacks, and the value that it has there. Its name is saved too."""

    def write(value: object) -> bytes:
        return b"" if value == default else codec.write(value) + additions_of(codec, value)

    def restore(_: object, data: bytes) -> object:
        source = BytesIO(data)
        value = codec.read(source)
        return with_additions(codec, value, source.read())

    return Codec(lambda _: b"", lambda _: copy(default), Additions(write, restore))


def additions_of(codec: Codec, value: object) -> bytes:
    return codec.additions.write(value) if codec.additions else b""


def with_additions(codec: Codec, value: Any, additions: bytes) -> Any:
    if not additions:
        return value
    if not codec.additions:
        raise LookupError("fields that this release lacks")
    return codec.additions.restore(value, additions)


def number(code: str) -> Codec:
    """One number, by its `struct` code."""
    form = struct.Struct("<" + code)
    return Codec(form.pack, lambda source: form.unpack(source.read(form.size))[0])


def numbers(code: str, kind: Callable[[Iterable[int]], Sequence[int]] = list) -> Codec:
    """Up to 255 numbers of one `struct` code."""
    form_of = cache(lambda count: struct.Struct(f"<{count}{code}"))
    counted_form_of = cache(lambda count: struct.Struct(f"<B{count}{code}"))

    def write(values: Sequence[int]) -> bytes:
        count = len(values)
        return counted_form_of(count).pack(count, *values)

    def read(source: BytesIO) -> Sequence[int]:
        form = form_of(source.read(1)[0])
        return kind(form.unpack(source.read(form.size)))

    return Codec(write, read)


def one_of(*values: object) -> Codec:
    """A value by its place in a list, to which later versions may only append."""
    codes = {value: bytes([code]) for code, value in enumerate(values)}
    return Codec(codes.__getitem__, lambda source: values[source.read(1)[0]])


def optional(codec: Codec) -> Codec:
    inner = codec.additions
    return Codec(
        lambda value: b"\0" if value is None else b"\1" + codec.write(value),
        lambda source: codec.read(source) if source.read(1)[0] else None,
        inner and inner._replace(write=lambda value: b"" if value is None else inner.write(value)),
    )


def many(codec: Codec, kind: Callable[[list[Any]], Sequence[Any]] = tuple) -> Codec:
    """Up to 255 values of one codec."""
    return Codec(
        lambda values: BYTE.write(len(values)) + b"".join(map(codec.write, values)),
        lambda source: kind([codec.read(source) for _ in range(source.read(1)[0])]),
        _additions_by_place(codec, kind),
    )


def to_the_end(codec: Codec) -> Codec:
    """Any number of values of one codec, with nothing after them."""

    def read(source: BytesIO) -> tuple[Any, ...]:
        values, end = [], len(source.getvalue())
        while source.tell() < end:
            values.append(codec.read(source))
        return tuple(values)

    return Codec(
        lambda values: b"".join(map(codec.write, values)), read, _additions_by_place(codec, tuple)
    )


def union(codecs: Sequence[Codec], place_of: Callable[[Any], int]) -> Codec:
    """A value of one of several kinds, to which later releases may only append."""

    def write(value: object) -> bytes:
        place = place_of(value)
        return BYTE.write(place) + codecs[place].write(value)

    additions = Additions(
        lambda value: additions_of(codecs[place_of(value)], value),
        lambda value, data: with_additions(codecs[place_of(value)], value, data),
    )
    return Codec(
        write,
        lambda source: codecs[source.read(1)[0]].read(source),
        additions if any(codec.additions for codec in codecs) else None,
    )


def records(layouts: dict[type, dict[str, Codec]]) -> Codec:
    """A `union` of classes, each with its fields."""
    places = {kind: place for place, kind in enumerate(layouts)}
    codecs = [record(kind, **fields) for kind, fields in layouts.items()]
    return union(codecs, lambda value: places[type(value)])


def sized(length: Codec) -> Codec:
    """Bytes, after their length."""
    return Codec(
        lambda data: length.write(len(data)) + data,
        lambda source: source.read(length.read(source)),
    )


def converted(codec: Codec, to: Callable[[Any], Any], back: Callable[[Any], Any]) -> Codec:
    inner = codec.additions
    return Codec(
        lambda value: codec.write(to(value)),
        lambda source: back(codec.read(source)),
        inner
        and Additions(
            lambda value: inner.write(to(value)),
            lambda value, data: back(inner.restore(to(value), data)),
        ),
    )


def values_of(names: Collection[str]) -> Callable[[Any], Sequence[Any]]:
    """Gets these attributes at once. Unlike `attrgetter`, it gives a list for one or none too."""
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: [getattr(value, name) for name in names]


class Layout:
    """Some attributes of an object, in a fixed order. They are read into one that exists."""

    def __init__(self, **codecs: Codec) -> None:
        self.codecs = codecs
        self._values = values_of(codecs)
        self._writers = [codec.write for codec in codecs.values()]
        self._readers = [(name, codec.read) for name, codec in codecs.items()]
        self._growing = {name: codec.additions for name, codec in codecs.items() if codec.additions}
        self.additions = Additions(self.write_additions, self.restore) if self._growing else None

    def write(self, value: object) -> bytes:
        return b"".join(map(call, self._writers, self._values(value)))

    def read_into(self, value: object, source: BytesIO) -> None:
        for name, read in self._readers:
            setattr(value, name, read(source))

    def defaults(self) -> dict[str, Any]:
        """Of a layout whose fields are all `added`."""
        return {name: read(BytesIO()) for name, read in self._readers}

    def write_additions(self, value: object) -> bytes:
        growing = self._growing.items()
        return join_named([(name, part.write(getattr(value, name))) for name, part in growing])

    def restored_fields(self, value: object, additions: bytes) -> dict[str, Any]:
        return {
            name: self._growing[name].restore(getattr(value, name), data)
            for name, data in split_named(additions)
        }

    def restore(self, value: object, additions: bytes) -> object:
        for name, field in self.restored_fields(value, additions).items():
            setattr(value, name, field)
        return value


def record(make: Callable[..., object], **codecs: Codec) -> Codec:
    """A value that `make` builds from these attributes, in this order."""
    layout, readers = Layout(**codecs), [codec.read for codec in codecs.values()]

    def restore(value: object, additions: bytes) -> object:
        fields = {name: getattr(value, name) for name in codecs}
        return make(*(fields | layout.restored_fields(value, additions)).values())

    return Codec(
        layout.write,
        lambda source: make(*[read(source) for read in readers]),
        layout.additions and layout.additions._replace(restore=restore),
    )


def join_named(parts: Iterable[tuple[str, bytes]]) -> bytes:
    """Those of the parts that are not empty, each after its name."""
    return b"".join([TEXT.write(name) + BLOB.write(data) for name, data in parts if data])


def split_named(data: bytes) -> Iterator[tuple[str, bytes]]:
    source = BytesIO(data)
    while source.tell() < len(data):
        yield TEXT.read(source), BLOB.read(source)


def _additions_by_place(
    codec: Codec, kind: Callable[[list[Any]], Sequence[Any]]
) -> Additions | None:
    inner = codec.additions
    if not inner:
        return None

    def write(values: Sequence[object]) -> bytes:
        return join_named([(str(place), inner.write(value)) for place, value in enumerate(values)])

    def restore(read: Sequence[object], additions: bytes) -> Sequence[object]:
        values = list(read)
        for place, data in split_named(additions):
            values[int(place)] = inner.restore(values[int(place)], data)
        return kind(values)

    return Additions(write, restore)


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
