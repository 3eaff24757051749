"""The last request ids of each key, kept so that a retry changes nothing."""

import hashlib
import struct
from typing import NamedTuple

KEPT_PER_KEY = 16
# Beside the table's own keys: its creator's, the admin's, and those that gave themselves up.
CREATOR, ADMIN, RETIRED = 253, 254, 255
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

    __slots__ = ("dropped", "packed")

    def __init__(self, packed: bytes = b"") -> None:
        self.packed = packed
        self.dropped: list[int] = []  # the versions whose receipts this call has removed

    def find(self, key: int, request_id: bytes) -> Receipt | None:
        if request_id in self.packed:
            for row in _FORM.iter_unpack(self.packed):
                if row[:2] == (key, request_id):
                    return Receipt(*row)
        return None

    def add(self, receipt: Receipt) -> None:
        self.drop(receipt.key, keeping=KEPT_PER_KEY - 1)
        self.packed += _FORM.pack(*receipt)

    def drop(self, key: int, keeping: int = 0) -> None:
        """Remove a key's receipts, oldest first."""
        while (keys := self.packed[:: _FORM.size]).count(key) > keeping:
            start = keys.index(key) * _FORM.size
            self.dropped.append(Receipt(*_FORM.unpack_from(self.packed, start)).version)
            self.packed = self.packed[:start] + self.packed[start + _FORM.size :]

    def are_whole(self) -> bool:
        return len(self.packed) % _FORM.size == 0

    def mention(self, version: int) -> bool:
        if version.to_bytes(4, "little") not in self.packed:
            return False
        return any(row[-1] == version for row in _FORM.iter_unpack(self.packed))
