"""The key of the operator's own backend."""

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV
from tests.support.doors import DOORS, Grpc, refusal
from tests.support.hosting import Hosted
from tests.support.players import Seated
from tests.support.servers import Server

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
NO_KEY = "UNAUTHENTICATED MISSING_KEY"


def test_it_stands_for_the_host_of_any_stored_game(door):
    table = Seated(door)
    assert len(table.admin("Deal", seat=2)["view"]["hand"]) == 13
    with table.watch("", headers=ADMIN, revealAll=True) as stream:
        assert len(next(stream)["bySeat"]) == 4
    table.admin("DeleteGame")
    assert table.refusal("GetView") == "NOT_FOUND UNKNOWN_GAME"


def test_it_sees_no_hand_at_an_invite_table_and_adds_nothing_to_another_key(door):
    assert refusal(Seated(door, invite=True).admin, "GetView", seat=0) == DENIED
    table = Seated(door)
    assert table.refusal("GetView", table.seats[1], headers=ADMIN, seat=0) == DENIED
    assert table.refusal("GetView", "wrong", headers=ADMIN) == "UNAUTHENTICATED BAD_KEY"
    assert Hosted(door).refusal("GetView", "", headers=ADMIN) == NO_KEY


def test_a_plain_api_key_gains_nothing(tmp_path):
    plain, env = {"x-api-key": "plain"}, ADMIN_ENV | {"CARDWRIGHT_API_KEYS": "plain"}
    with Server(tmp_path, env=env) as server, Grpc(server) as door:
        table = Hosted(door, headers=ADMIN, stored=True, invite=True)
        assert table.refusal("GetView", "", headers=plain) == NO_KEY
        assert table.refusal("JoinGame", table.invite, headers=plain, playerId="ann") == DENIED
        for method, fields in [
            ("ListGames", {}),
            ("ListResults", {}),
            ("ErasePlayer", {"playerId": "ann"}),
            ("JoinGame", {"gameId": table.id, "playerId": "ann"}),
        ]:
            assert refusal(door.call, method, headers=plain, **fields) == DENIED
            for headers in (None, {"x-api-key": "unknown"}):
                refused = refusal(door.call, method, headers=headers, **fields)
                assert refused == "UNAUTHENTICATED BAD_API_KEY"
    assert not (tmp_path / "admin-key").exists()


def test_on_loopback_one_is_made_and_kept(tmp_path):
    path = tmp_path / "admin-key"
    with Server(tmp_path):
        key = path.read_text()
    assert path.stat().st_mode & 0o077 == 0
    with Server(tmp_path) as server, Grpc(server) as door:
        assert door.call("ListGames", headers={"x-api-key": key})["games"] == []


@pytest.mark.parametrize("name", DOORS)
def test_a_table_is_run_through_every_door(server, name):
    with DOORS[name](server) as door:
        table = Seated(door, "PP", "makao", invite=True, labels={"room": "7"})
        table.call("Deal")
        table.seats[0] = table.admin("ResetSeat", seat=0)["seatKey"]
        table.leave(0)
        [game] = door.call("ListGames", headers=ADMIN, playerId=table.ids[0])["games"]
        assert (game["labels"], game["phase"]) == ({"room": "7"}, "PHASE_OVER")
        results = door.call("ListResults", headers=ADMIN, gameId=table.id)["results"]
        assert [result["players"] for result in results] == [table.result()["players"]]
        door.call("ErasePlayer", headers=ADMIN, playerId=table.ids[0])
        assert table.view()["seats"][0]["playerId"] == ""
