"""The wrapper of a stored table or change: a mark, a checksum, and the data with its version.

A seal shows damage to a carried table; this shows it in a store. The first release wrote no
wrapper.
"""

import zlib

from cardwright.saving.versions import Unreadable

_MARK = b"S"
_HEADER_SIZE = len(_MARK) + 4


def wrap(data: bytes) -> bytes:
    return _MARK + zlib.crc32(data).to_bytes(4, "little") + data


def is_wrapped(stored: bytes) -> bool:
    return stored.startswith(_MARK)


def unwrap(stored: bytes, check: bool = True) -> bytes:
    if not is_wrapped(stored):
        return stored
    data = stored[_HEADER_SIZE:]
    if check and wrap(data) != stored:
        raise Unreadable
    return data
