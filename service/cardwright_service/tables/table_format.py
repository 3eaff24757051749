"""A table as bytes, for a seal or a store."""

import struct
import zlib
from io import BytesIO

import orjson

from cardwright import load_game
from cardwright.saving import versions
from cardwright.saving.codecs import FLAG, TEXT, Codec, Layout, many, record
from cardwright_service.tables.keys import HASH_SIZE
from cardwright_service.tables.receipts import Receipts
from cardwright_service.tables.table import Seat, Table

# A new field is one line here, such as `hints=added(FLAG, True)`.
_ADDED_TO_TABLE = Layout()
_ADDED_TO_SEAT = Layout()

_SEAT = record(Seat, name=TEXT, bot=TEXT, player_id=TEXT, **_ADDED_TO_SEAT.codecs)
_SEAT_DEFAULTS = _ADDED_TO_SEAT.defaults()
_ADDED = Layout(seats=many(_SEAT, list), **_ADDED_TO_TABLE.codecs)

# Only a Makao hand near its move limit grows past this. Compressed, its seal stays under 48 KiB.
_COMPRESS_OVER = 32 * 1024
# Version, turn seconds, deadline, person moved, and the sizes of seats, keys and receipts.
_HEAD = struct.Struct("<IId?HHH")


def _write_first_fields(table: Table) -> bytes:
    seats = orjson.dumps([(seat.name, seat.bot, seat.player_id) for seat in table.seats])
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
    compress = len(data) > _COMPRESS_OVER
    return FLAG.write(compress) + (zlib.compress(data) if compress else data)


def _read_first_fields(source: BytesIO) -> Table:
    try:
        data = zlib.decompress(source.read()) if FLAG.read(source) else source.read()
    except zlib.error:
        raise versions.Unreadable from None
    version, turn_seconds, deadline, person_moved, *sizes = _HEAD.unpack_from(data)
    keys_at = _HEAD.size + sizes[0]
    receipts_at = keys_at + sizes[1]
    game_at = receipts_at + sizes[2]
    seats = orjson.loads(data[_HEAD.size : keys_at])
    return Table(
        id="",
        stored=False,
        game=load_game(data[game_at:]),
        seats=[Seat(*fields, **_SEAT_DEFAULTS) for fields in seats],
        keys=[data[start : start + HASH_SIZE] for start in range(keys_at, receipts_at, HASH_SIZE)],
        version=version,
        turn_seconds=turn_seconds,
        deadline=deadline,
        person_moved=person_moved,
        receipts=Receipts(data[receipts_at:game_at]),
        **_ADDED_TO_TABLE.defaults(),
    )


_TABLE = Codec(_write_first_fields, _read_first_fields, _ADDED.additions)


def pack_table(table: Table) -> bytes:
    return versions.dump(_TABLE, table)


def unpack_table(game_id: str, packed: bytes, stored: bool) -> Table:
    """Raises `versions.Unreadable`."""
    table: Table = versions.load(_TABLE, packed)
    table.id, table.stored = game_id, stored
    return table
