"""The last request ids of each key, kept so that a retry changes nothing."""

import hashlib
import struct
from typing import NamedTuple

KEPT_PER_KEY = 16
_FORM = struct.Struct("<B8s8sI")


class Receipt(NamedTuple):
    key: int  # its place in the table's list
    request_id: bytes  # a fingerprint, as is the body
    body: bytes
    version: int = 0  # that the request made


def fingerprint(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=8).digest()


class Receipts:
    """Oldest first. They stay packed, because most calls need only to find none."""

    def __init__(self, packed: bytes = b"") -> None:
        self.packed = packed

    def find(self, key: int, request_id: bytes) -> Receipt | None:
        if request_id in self.packed:
            for row in _FORM.iter_unpack(self.packed):
                if row[:2] == (key, request_id):
                    return Receipt(*row)
        return None

    def add(self, receipt: Receipt) -> Receipt | None:
        """Returns the receipt that this one pushes out."""
        packed, dropped = self.packed, None
        keys = packed[:: _FORM.size]
        if keys.count(receipt.key) == KEPT_PER_KEY:
            start = keys.index(receipt.key) * _FORM.size
            dropped = Receipt(*_FORM.unpack_from(packed, start))
            packed = packed[:start] + packed[start + _FORM.size :]
        self.packed = packed + _FORM.pack(*receipt)
        return dropped

    def mention(self, version: int) -> bool:
        return any(row[-1] == version for row in _FORM.iter_unpack(self.packed))
