"""An erasure is answered only once SQLite's write-ahead log has lost the player too."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV
from tests.support.doors import Grpc, Refused
from tests.support.players import Seated
from tests.support.servers import Server


def still_in(folder, table, seat=0):
    contents = b"".join(path.read_bytes() for path in folder.glob("games.sqlite3*"))
    return [text for text in (table.ids[seat], table.names[seat]) if text.encode() in contents]


def test_while_another_program_reads_the_file_an_erasure_is_refused_and_games_go_on(tmp_path):
    with Server(tmp_path, env=ADMIN_ENV) as server, Grpc(server) as door:
        table = Seated(door)
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM games").fetchall()
            with pytest.raises(Refused, match=r"STORE_UNAVAILABLE.*such as a backup"):
                door.call("ErasePlayer", headers=ADMIN, playerId=table.ids[0])
            assert still_in(tmp_path, table)
            assert Seated(door).call("Deal")["version"] == 2
        door.call("ErasePlayer", headers=ADMIN, playerId=table.ids[0])
        assert not still_in(tmp_path, table)
    assert "store_down" not in [line["event"] for line in server.log_lines()]
