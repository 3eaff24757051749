"""The version that starts a snapshot, a table and a change.

Version 1 is the first release's fields alone. Version 2 has the added fields before those, and
serves for any number of them: a reader knows a later release's data by a name that it lacks.
"""

from io import BytesIO
from typing import Any

from cardwright.saving.codecs import BLOB, BYTE, UNREADABLE, Codec, additions_of, with_additions

LATEST_VERSION = 2


class Unreadable(Exception):
    """The data is from a later release or, unless a checksum rules that out, damaged."""


def dump(codec: Codec, value: object) -> bytes:
    return BYTE.write(LATEST_VERSION) + BLOB.write(additions_of(codec, value)) + codec.write(value)


def load(codec: Codec, data: bytes) -> Any:
    source = BytesIO(data)
    try:
        version = source.read(1)[0]
        if not 1 <= version <= LATEST_VERSION:
            raise Unreadable
        additions = BLOB.read(source) if version > 1 else b""
        value = codec.read(source)
        if source.read(1):
            raise Unreadable
        return with_additions(codec, value, additions)
    except UNREADABLE:
        raise Unreadable from None
