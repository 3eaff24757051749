"""A table as bytes, for a seal or a store."""

import struct
import zlib
from functools import lru_cache
from io import BytesIO
from operator import attrgetter

from cardwright import LEVELS, BadInput, Game, load_game
from cardwright.saving import versions
from cardwright.saving.codecs import (
    BLOB,
    BYTE,
    FLAG,
    TEXT,
    UNREADABLE,
    Additions,
    Codec,
    Layout,
    added,
    additions_of,
    converted,
    join_named,
    many,
    number,
    optional,
    record,
)
from cardwright_service.base import plain_json
from cardwright_service.tables import checksums
from cardwright_service.tables.keys import FIRST_SEAT, HASH_SIZE, INVITE, NO_KEY
from cardwright_service.tables.receipts import Receipts
from cardwright_service.tables.table import LONGEST_WAIT, Person, Seat, Table

_COUNT, _TIME = number("I"), number("d")
_PERSON = record(Person, seat=BYTE, name=TEXT, player_id=TEXT, moves=_COUNT, forfeited=FLAG)


class MissingRuleset(versions.Unreadable):
    """The game's package is not installed here."""

    def __init__(self, ruleset: str) -> None:
        self.ruleset = ruleset


def _mapping(key: Codec, value: Codec) -> Codec:
    pair = Codec(
        lambda pair: key.write(pair[0]) + value.write(pair[1]),
        lambda source: (key.read(source), value.read(source)),
    )
    return converted(many(pair), dict.items, dict)


# A new field is one line here, with the default that it has in its class.
_ADDED_TO_TABLE = Layout(
    hints=added(FLAG, True),
    patience_seconds=added(_COUNT, 0),
    turn_notices=added(FLAG, False),
    labels=added(_mapping(TEXT, TEXT), {}),
    waits=added(_mapping(BYTE, _TIME), {}),
    earlier=added(many(_PERSON), ()),
    former_players=added(many(TEXT), ()),
    host_removed=added(FLAG, False),
    last_result=added(BLOB, b""),
    record_bytes=added(_COUNT, 0),
    created_at=added(_TIME, 0),
    deal_after_seconds=added(optional(_COUNT), None),
    hand_notices=added(FLAG, False),
    rated=added(FLAG, False),
    directed=added(FLAG, False),
    shares_cards=added(FLAG, False),
    unvouched=added(FLAG, False),
    needs_agreement=added(FLAG, False),
    trail=added(BLOB, b""),
    board=added(FLAG, False),
    least_grace=added(_TIME, 0),
)
_ADDED_TO_SEAT = Layout(
    stand_in=added(FLAG, False),
    left=added(FLAG, False),
    forfeited=added(FLAG, False),
    played_out=added(FLAG, False),
    others_moves=added(_COUNT, 0),
    since=added(_COUNT, 0),
    agreed=added(FLAG, False),
)

_SEAT = record(Seat, name=TEXT, bot=TEXT, player_id=TEXT, **_ADDED_TO_SEAT.codecs)
_ADDED = Layout(seats=many(_SEAT, list), **_ADDED_TO_TABLE.codecs)
_added_values = attrgetter(*_ADDED_TO_TABLE.codecs)
_DEFAULTS = tuple(_ADDED_TO_TABLE.defaults().values())

# Only a Makao hand near its move limit grows past this. Compressed, its seal stays under 48 KiB.
_COMPRESS_OVER = 32 * 1024
# Version, turn seconds, deadline, person moved, and the sizes of seats, keys and receipts.
_HEAD = struct.Struct("<IId?HHH")


# Seats seldom change, so they are seldom written or read afresh.
@lru_cache(maxsize=4096)
def _write_seats(seats: tuple[Seat, ...]) -> tuple[bytes, bytes]:
    """Their first fields, and their added ones."""
    first = plain_json.dumps([(seat.name, seat.bot, seat.player_id) for seat in seats])
    return first, join_named([("seats", additions_of(_ADDED.codecs["seats"], seats))])


@lru_cache(maxsize=4096)
def _read_seats(data: bytes) -> tuple[Seat, ...]:
    return tuple(Seat(name, bot, player_id) for name, bot, player_id in plain_json.loads(data))


def _write_added_fields(table: Table) -> bytes:
    own = b"" if _added_values(table) == _DEFAULTS else _ADDED_TO_TABLE.write_additions(table)
    return _write_seats(tuple(table.seats))[1] + own


def _write_first_fields(table: Table) -> bytes:
    seats = _write_seats(tuple(table.seats))[0]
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


def _uncompressed(source: BytesIO) -> bytes:
    try:
        return zlib.decompress(source.read()) if FLAG.read(source) else source.read()
    except zlib.error as error:
        raise ValueError from error


def _read_game(snapshot: bytes) -> Game:
    try:
        return load_game(snapshot)
    except BadInput as error:
        if "ruleset" in error.details:
            raise MissingRuleset(error.details["ruleset"]) from None
        raise


def _read_first_fields(source: BytesIO) -> Table:
    data = _uncompressed(source)
    version, turn_seconds, deadline, person_moved, *sizes = _HEAD.unpack_from(data)
    keys_at = _HEAD.size + sizes[0]
    receipts_at = keys_at + sizes[1]
    game_at = receipts_at + sizes[2]
    return Table(
        id="",
        stored=False,
        game=_read_game(data[game_at:]),
        seats=list(_read_seats(data[_HEAD.size : keys_at])),
        keys=[data[start : start + HASH_SIZE] for start in range(keys_at, receipts_at, HASH_SIZE)],
        version=version,
        turn_seconds=turn_seconds,
        deadline=deadline,
        person_moved=person_moved,
        receipts=Receipts(data[receipts_at:game_at]),
    )


_TABLE = Codec(
    _write_first_fields, _read_first_fields, Additions(_write_added_fields, _ADDED.restore)
)


def pack_table(table: Table) -> bytes:
    packed = versions.dump(_TABLE, table)
    return checksums.wrap(packed) if table.stored else packed


def unpack_table(game_id: str, packed: bytes, stored: bool) -> Table:
    """Raises `versions.Unreadable`."""
    table: Table = versions.load(_TABLE, checksums.unwrap(packed))
    if stored and not checksums.is_wrapped(packed) and not _is_sound(table):
        raise versions.Unreadable
    table.id, table.stored = game_id, stored
    return table


def _is_sound(table: Table) -> bool:
    """The first release had a checksum for the game alone, not for the table around it."""
    players = table.game.players
    return (
        (len(table.seats), len(table.keys)) == (players, FIRST_SEAT + players)
        and all(type(text) is str for seat in table.seats for text in seat[:3])
        and all(seat.bot in ("", *LEVELS) for seat in table.seats)
        and table.turn_seconds <= LONGEST_WAIT
        and 0 <= table.deadline < 2**33
        and table.receipts.are_whole()
    )


def backend_key_of(packed: bytes) -> bytes | None:
    """The host key's hash, unless it is an invite table, even if the rest is damaged."""
    source = BytesIO(checksums.unwrap(packed, check=False))
    try:
        if BYTE.read(source) > 1:
            BLOB.read(source)  # the added fields
        data = _uncompressed(source)
        *_, seats_size, _, _ = _HEAD.unpack_from(data)
    except UNREADABLE:
        return None
    keys = data[_HEAD.size + seats_size :]
    return keys[:HASH_SIZE] if keys[INVITE * HASH_SIZE :].startswith(NO_KEY) else None
