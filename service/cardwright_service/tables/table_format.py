"""A table as bytes, for a seal or a store: the format's version, a flag, and the table."""

import struct
import zlib

import orjson

from cardwright import load_game
from cardwright_service.tables.keys import HASH_SIZE
from cardwright_service.tables.receipts import Receipts
from cardwright_service.tables.table import Seat, Table

VERSION = 1
_PLAIN, _COMPRESSED = bytes([VERSION, 0]), bytes([VERSION, 1])
# Only a Makao hand near its move limit grows past this. Compressed, its seal stays under 48 KiB.
_COMPRESS_OVER = 32 * 1024
# Version, turn seconds, deadline, person moved, and the sizes of seats, keys and receipts.
_HEAD = struct.Struct("<IId?HHH")


class NewerFormat(Exception):
    """The table was written by a later release."""


def pack_table(table: Table) -> bytes:
    seats = orjson.dumps(list(map(tuple, table.seats)))
    keys, receipts = b"".join(table.keys), table.receipts.packed
    head = _HEAD.pack(
        table.version,
        table.turn_seconds,
        table.deadline,
        table.person_moved,
        len(seats),
        len(keys),
        len(receipts),
    )
    data = b"".join((head, seats, keys, receipts, table.game.dump()))
    return _COMPRESSED + zlib.compress(data) if len(data) > _COMPRESS_OVER else _PLAIN + data


def unpack_table(game_id: str, packed: bytes, stored: bool) -> Table:
    if packed[0] != VERSION:
        raise NewerFormat
    data = zlib.decompress(packed[2:]) if packed.startswith(_COMPRESSED) else packed[2:]
    version, turn_seconds, deadline, person_moved, *sizes = _HEAD.unpack_from(data)
    keys_at = _HEAD.size + sizes[0]
    receipts_at = keys_at + sizes[1]
    game_at = receipts_at + sizes[2]
    return Table(
        game_id,
        stored,
        load_game(data[game_at:]),
        list(map(Seat._make, orjson.loads(data[_HEAD.size : keys_at]))),
        [data[start : start + HASH_SIZE] for start in range(keys_at, receipts_at, HASH_SIZE)],
        version,
        turn_seconds,
        deadline,
        person_moved,
        Receipts(data[receipts_at:game_at]),
    )
