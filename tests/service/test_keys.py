"""Game keys, API keys and seals."""

import base64
import stat

import pytest

from tests.support.doors import DOORS, Rest, refusal
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.servers import Server

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
BAD_STATE = "INVALID_ARGUMENT BAD_STATE"
OLD, NEW = "o" * 32, "n" * 32


@pytest.fixture(params=["carried", "stored"])
def table(request, door):
    hosted = Hosted(door, stored=request.param == "stored")
    hosted.call("Deal", hands=ONE_SUIT_EACH)
    return hosted


def test_a_missing_or_foreign_key_is_unauthenticated(table, door):
    assert table.refusal("GetView", "") == "UNAUTHENTICATED MISSING_KEY"
    assert table.refusal("GetScore", Hosted(door).host) == "UNAUTHENTICATED BAD_KEY"


def test_a_spectator_sees_the_public_view_and_changes_nothing(table):
    view = table.call("GetView", table.spectator)["view"]
    assert (view["hand"], view["legalMoves"], "seat" in view) == ([], [], False)
    for method, fields in [
        ("GetView", {"seat": 0}),
        ("GetView", {"revealAll": True}),
        ("GetHint", {"seat": 0}),
        ("GetHint", {}),
        ("Deal", {}),
        ("Rematch", {}),
        ("SetSeat", {"seat": 0, "bot": "random"}),
        ("PassCards", {"cards": ["3C", "4C", "5C"]}),
    ]:
        assert table.refusal(method, table.spectator, **fields) == DENIED


def test_a_seat_sees_and_plays_its_own_hand_alone(table):
    key = table.seats[1]
    assert table.call("GetView", key)["view"]["hand"] == ONE_SUIT_EACH[1]["cards"]
    for method, fields in [
        ("GetView", {"seat": 0}),
        ("GetView", {"revealAll": True}),
        ("GetHint", {"seat": 0}),
        ("Deal", {"hands": ONE_SUIT_EACH}),
        ("SetSeat", {"seat": 0, "bot": "random"}),
        ("PassCards", {"seat": 0, "cards": ["3C", "4C", "5C"]}),
    ]:
        assert table.refusal(method, key, **fields) == DENIED


def test_the_host_acts_for_any_seat_but_must_say_which(table):
    assert table.view()["hand"] == []
    seats = table.call("GetView", revealAll=True)["bySeat"]
    assert [{"cards": seat["view"]["hand"]} for seat in seats] == ONE_SUIT_EACH
    assert table.refusal("PassCards", cards=["3C", "4C", "5C"]) == "INVALID_ARGUMENT BAD_SEAT"
    assert table.refusal("GetView", seat=4) == "INVALID_ARGUMENT BAD_SEAT"
    assert table.refusal("GetView", seat=-1) == "INVALID_ARGUMENT BAD_SEAT"


def test_a_carried_game_without_its_state_is_unknown(door):
    assert Hosted(door).refusal("GetView", state="") == "NOT_FOUND UNKNOWN_GAME"
    assert Hosted(door).refusal("GetView", state="", gameId="x'y") == "NOT_FOUND UNKNOWN_GAME"


def test_a_state_changed_anywhere_is_bad(door):
    table = Hosted(door)
    state = table.state
    changed = [
        state[:place] + ("A" if state[place] != "A" else "B") + state[place + 1 :]
        for place in [*range(48), *range(len(state) - 4, len(state))]
    ]
    cut = [state[:length] for length in (1, 5, 12, 13, 44, len(state) - 1)]
    for damaged in [*changed, *cut, state + "A", state + "\n", "é" + state, "!" * 40]:
        assert table.refusal("GetView", state=damaged) == BAD_STATE


def test_a_state_belongs_to_its_game(door):
    ours, theirs = Hosted(door), Hosted(door)
    assert ours.refusal("GetView", state=theirs.state) == BAD_STATE
    assert theirs.refusal("GetView", gameId=ours.id) == BAD_STATE


def test_a_state_shows_nothing_and_is_sealed_afresh_each_time(door):
    table = Hosted(door, seats=[{"name": "a name to hide"}] * 4)
    first = table.state
    assert b"to hide" not in base64.urlsafe_b64decode(first + "==")
    assert table.call("GetView")["state"] != first


def test_a_secret_is_rotated_by_viewing_the_game(tmp_path):
    def ring(*secrets):
        return Server(tmp_path, env={"CARDWRIGHT_SECRETS": ",".join(secrets)})

    with ring(OLD) as server, Rest(server) as door:
        table = Hosted(door)
        old_state = table.state
    with ring(NEW, OLD) as server, Rest(server) as door:
        table.call("GetView", door=door)
    with ring(NEW) as server:
        for kind in DOORS.values():
            with kind(server) as table.door:
                assert table.call("GetView")["version"] == 1
                refused = table.refusal("GetView", state=old_state)
                assert refused == "INVALID_ARGUMENT UNKNOWN_SECRET"


def test_without_a_ring_one_private_secret_outlasts_a_restart(tmp_path):
    with Server(tmp_path) as server, Rest(server) as door:
        table = Hosted(door)
        server.stop()
        server.start()
        assert table.call("Deal")["version"] == 2
    for name in ("secret", "games.sqlite3"):
        assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600


def test_api_keys_guard_the_calls_that_need_no_game_key(tmp_path):
    with Server(tmp_path, env={"CARDWRIGHT_API_KEYS": "first, second"}) as server:
        for kind in DOORS.values():
            with kind(server) as door:
                for method in ("CreateGame", "CheckRecord", "GetLeaderboard"):
                    for headers in ({}, {"x-api-key": "third"}):
                        assert refusal(door.call, method, None, headers) == (
                            "UNAUTHENTICATED BAD_API_KEY"
                        )
                assert door.call("ListRulesets")["rulesets"]
                assert Hosted(door, headers={"x-api-key": "second"}).call("Deal")["version"] == 2
