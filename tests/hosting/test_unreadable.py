"""A game that is damaged, or from a later release, is refused plainly, and can be deleted."""

import sqlite3
from contextlib import closing, suppress

import pytest

from cardwright.saving.codecs import BLOB, join_named
from cardwright_service.tables import checksums, sealing
from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, Refused, caught, refusal
from tests.support.hosting import Hosted
from tests.support.players import Seated
from tests.support.servers import Server
from tests.support.stores import Sqlite

UNREADABLE = "UNAVAILABLE GAME_UNREADABLE"
SECRET = "s" * 32
LATER = {
    "version": lambda data: b"\3" + data[1:],
    "field": lambda data: b"\2" + BLOB.write(join_named([("colour", b"red")])) + data[1:],
}


class Planted:
    """A server, and a way into its store."""

    def __init__(self, door, store, url):
        self.door, self._store, self._url = door, store, url

    def sql(self, statement, *values):
        path = self._url.removeprefix("sqlite:///")
        with closing(sqlite3.connect(path, timeout=30)) as db, db:
            return db.execute(statement, values).fetchone()

    def state(self, table):
        return self.sql("SELECT state FROM games WHERE id = ?", table.id)[0]

    def alter(self, table, change):
        self.sql("UPDATE games SET state = ? WHERE id = ?", change(self.state(table)), table.id)

    def plant(self, states):
        by_id = {f"{number:024x}": state for number, state in enumerate(states)}
        self._store.plant(self._url, by_id)
        return list(by_id)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    env = ADMIN_ENV | {"CARDWRIGHT_SECRETS": SECRET}
    with Sqlite() as store:
        url = store.new_url()
        server = Server(tmp_path_factory.mktemp("damage"), "--store", url, env=env)
        with server, Grpc(server) as door:
            yield Planted(door, store, url)
    assert not [line for line in server.log_lines() if line["event"] == "fault"]


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]


def test_the_host_deletes_a_damaged_game_and_no_other_key_does(planted):
    table = Seated(planted.door)
    planted.alter(table, lambda state: state[:-20])
    assert table.refusal("GetView") == table.refusal("DeleteGame", table.seats[0]) == UNREADABLE
    table.call("DeleteGame")
    assert table.refusal("GetView") == "NOT_FOUND UNKNOWN_GAME"


@pytest.mark.parametrize("state", [b"", b"S", b"\1\1 not compressed", bytes(200)])
def test_the_admin_finds_and_deletes_a_game_of_which_nothing_is_left(planted, state):
    table = Seated(planted.door)
    planted.alter(table, lambda _: state)
    assert table.refusal("DeleteGame") == UNREADABLE
    [summary] = listed(planted.door, "ListGames", playerId=table.ids[0])
    assert (summary["gameId"], summary["seats"]) == (table.id, [])
    erasure = caught(planted.door.call, "ErasePlayer", headers=ADMIN, playerId=table.ids[0])
    assert (erasure.reason, erasure.metadata) == ("GAME_UNREADABLE", {"game_id": table.id})
    table.admin("DeleteGame")
    planted.door.call("ErasePlayer", headers=ADMIN, playerId=table.ids[0])


def test_damage_to_any_byte_is_found(planted):
    state = planted.state(Hosted(planted.door, stored=True))
    for game in planted.plant(flipped(state, at) for at in range(len(state))):
        assert refusal(planted.door.call, "GetView", headers=ADMIN, gameId=game) == UNREADABLE


def test_damage_to_a_game_of_the_first_release_is_never_a_fault(planted):
    seats = [{"name": "Ann"}, *[{"bot": "random"}] * 3]
    table = Hosted(planted.door, stored=True, turnSeconds=600, seats=seats)
    state = checksums.unwrap(planted.state(table))
    for game in planted.plant(flipped(state, at) for at in range(160)):
        for method in ("GetView", "Deal"):
            with suppress(Refused):  # the fixture looks for faults
                planted.door.call(method, headers=ADMIN, gameId=game)
        planted.door.call("DeleteGame", headers=ADMIN, gameId=game)


def test_a_damaged_change_or_result_is_never_a_fault(planted):
    table = Seated(planted.door, "PP", "makao")
    table.call("Deal", requestId="r"), table.leave(0)
    planted.sql("UPDATE changes SET change = x'53ffffffff02' WHERE game_id = ?", table.id)
    planted.sql("UPDATE results SET result = x'ffff' WHERE game_id = ?", table.id)
    assert table.refusal("Deal", requestId="r") == UNREADABLE
    assert listed(planted.door, "ListResults", gameId=table.id) == []


@pytest.mark.parametrize("later", LATER.values(), ids=LATER)
def test_a_table_from_a_later_release_is_left_to_another_replica(planted, later):
    stored, carried, ring = Seated(planted.door), Hosted(planted.door), sealing.Ring([SECRET])
    planted.alter(stored, lambda state: checksums.wrap(later(checksums.unwrap(state))))
    carried.state = ring.seal(carried.id, later(ring.open(carried.id, carried.state)))
    assert stored.refusal("GetView") == carried.refusal("Deal") == UNREADABLE


def test_so_is_a_later_seal(planted, monkeypatch):
    table = Hosted(planted.door)
    data = sealing.Ring([SECRET]).open(table.id, table.state)
    monkeypatch.setattr(sealing, "VERSION", sealing.VERSION + 1)
    table.state = sealing.Ring([SECRET]).seal(table.id, data)
    assert table.refusal("GetView") == UNREADABLE
