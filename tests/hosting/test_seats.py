"""Joining, leaving and resetting seats, and who may see which hand when they change."""

from contextlib import suppress
from datetime import datetime, timedelta

import pytest

from tests.support.admin import ADMIN
from tests.support.doors import Refused, refusal
from tests.support.hosting import BOT, Hosted, kinds
from tests.support.players import Friends, Seated, timeless
from tests.support.stores import eventually

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
BAD_KEY = "UNAUTHENTICATED BAD_KEY"
NEW_KEY = "a-key-that-the-caller-made-for-itself"


def dealt(door, players="PPPP", **fields):
    table = Seated(door, players, **fields)
    table.call("Deal")
    return table


def seat_of(table, seat, *names):
    return tuple(table.view()["seats"][seat][name] for name in names)


def test_a_seat_gets_a_new_key_and_keeps_its_hand(door):
    table = dealt(door, invite=True)
    hand = table.call("GetView", table.seats[1])["view"]["hand"]
    reply = table.call("ResetSeat", table.seats[1])
    assert table.refusal("GetView", table.seats[1]) == BAD_KEY
    assert table.call("GetView", reply["seatKey"])["view"]["hand"] == reply["view"]["hand"] == hand
    assert seat_of(table, 1, "name", "playerId") == (table.names[1], table.ids[1])


def test_who_may_reset_a_seat(door):
    table = dealt(door, invite=True)
    for key in (table.host, table.invite, table.spectator, table.seats[0]):
        assert table.refusal("ResetSeat", key, seat=1) == DENIED
    assert table.refusal("ResetSeat", table.seats[1], playerId="someone") == DENIED
    assert table.refusal("ResetSeat", table.seats[1], name="Someone") == DENIED
    assert table.admin("ResetSeat", seat=1)["view"]["hand"] == []
    assert dealt(door).call("ResetSeat", seat=1)["seatKey"]


def test_a_new_key_must_be_new(door):
    table = Seated(door)
    for key in ("short", table.host, table.seats[1]):
        assert table.refusal("ResetSeat", seat=0, seatKey=key) == "INVALID_ARGUMENT BAD_FIELD"
    kept = refusal(table.touch, seatKey=table.seats[0], playerId="another")
    assert kept == "INVALID_ARGUMENT BAD_FIELD"


@pytest.mark.parametrize("request_id", ["", "r"])
def test_a_reset_that_brings_its_key_can_be_repeated_with_the_old_one(door, request_id):
    table = dealt(door)
    old, fields = table.seats[0], {"seatKey": NEW_KEY, "requestId": request_id}
    first = table.call("ResetSeat", old, **fields)
    assert table.call("ResetSeat", old, **fields) == first
    assert table.call("ResetSeat", seat=0, seatKey=NEW_KEY)["version"] == first["version"]
    assert table.refusal("ResetSeat", old, seatKey=NEW_KEY + "2", requestId=request_id) == BAD_KEY
    table.touch(0)
    assert table.refusal("ResetSeat", old, **fields) == BAD_KEY


def test_an_old_key_cannot_learn_the_new_one_by_a_repeat(door):
    table = dealt(door)
    table.call("ResetSeat", table.seats[0], requestId="r")
    assert table.refusal("ResetSeat", table.seats[0], requestId="r") == BAD_KEY


def test_the_admins_repeat_returns_the_same_key_and_the_host_cannot_borrow_it(door):
    table = dealt(door, invite=True)
    first = timeless(table.admin("ResetSeat", seat=0, requestId="r"))
    assert timeless(table.admin("ResetSeat", seat=0, requestId="r")) == first
    assert table.call("GetView", first["seatKey"])["view"]["seat"] == 0
    assert table.refusal("ResetSeat", seat=0, requestId="r") == DENIED


def test_a_new_key_has_request_ids_of_its_own(door):
    table = dealt(door, "PP", ruleset="makao")
    table.call("SetSeat", table.seats[1], bot="random", requestId="1")
    key = table.admin("ResetSeat", seat=1, playerId="newcomer")["seatKey"]
    assert seat_of(table, 1, "bot", "name") == ("", "")
    table.call("SetSeat", key, bot="random", requestId="1")
    assert seat_of(table, 1, "bot") == ("random",)


def test_a_newcomer_gets_a_name_given_at_creation_but_never_another_players(door):
    table = Hosted(door, stored=True, invite=True, seats=[{"name": "North"}] * 4)
    table.call("JoinGame", table.invite, name="A guest")
    for seat in (0, 1):
        table.call("ResetSeat", "", headers=ADMIN, seat=seat, playerId=f"newcomer-{seat}")
    assert [seat["name"] for seat in table.view()["seats"][:2]] == ["", "North"]


def test_a_newcomer_is_not_sent_the_cards_of_whoever_sat_there_before(door):
    table = dealt(door, invite=True)
    same = table.admin("ResetSeat", seat=0)["seatKey"]
    another = table.admin("ResetSeat", seat=1, playerId="newcomer")["seatKey"]
    for key, counts in ((same, [13, 0, 0, 0]), (another, [0, 0, 0, 0])):
        with table.watch(key, afterVersion=5) as stream:
            hands = next(stream)["events"][0]["dealt"]["hands"]
        assert [len(hand["cards"]) for hand in hands] == counts


def test_leaving_before_the_deal_opens_a_seat_at_an_invite_table(door):
    table = Seated(door, invite=True)
    table.leave(2)
    assert seat_of(table, 2, "open", "left", "name", "playerId") == (True, False, "", "")
    assert table.refusal("GetView", table.seats[2]) == BAD_KEY
    assert table.refusal("LeaveSeat", seat=2) == "FAILED_PRECONDITION SEAT_EMPTY"
    assert table.call("JoinGame", table.invite)["seat"] == 2


def test_a_bot_plays_on_for_one_who_leaves_and_they_see_no_more(door):
    table = dealt(door, invite=True)
    reply = table.leave(0, requestId="r", ifTurn=0)
    assert kinds(reply["events"]) == ["seatChanged", "moved"]
    assert (reply["view"]["hand"], reply["events"][1]["moved"]["move"]["text"]) == ([], "pass")
    assert seat_of(table, 0, "left", "bot", "held") == (True, "tactics", False)
    assert timeless(table.leave(0, requestId="r", ifTurn=0)) == timeless(reply)
    assert refusal(table.leave, 0, requestId="another") == refusal(table.leave, 0) == BAD_KEY
    table.admin("ResetSeat", seat=0)
    assert seat_of(table, 0, "left", "bot", "playerId") == (False, "", table.ids[0])


def test_only_the_host_and_the_admin_remove_another(door):
    table = Seated(door, invite=True)
    for key in (table.invite, table.spectator, table.seats[0]):
        assert table.refusal("LeaveSeat", key, seat=1) == DENIED
    assert table.refusal("LeaveSeat") == table.refusal("LeaveSeat", seat=4)
    assert table.refusal("LeaveSeat") == "INVALID_ARGUMENT BAD_SEAT"


def test_the_host_of_an_invite_table_gets_a_removed_players_seat_only_between_hands(door):
    table = Friends(door, "PPBB")
    table.call("Deal")
    assert table.call("LeaveSeat", seat=1)["view"]["hand"] == []
    assert table.refusal("SetSeat", seat=1, bot="") == DENIED
    assert table.refusal("JoinGame", table.invite, seat=1) == "FAILED_PRECONDITION SEAT_TAKEN"
    table.play(until=lambda view: not view["toAct"])
    table.call("SetSeat", seat=1, bot="")
    assert table.call("JoinGame", table.invite)["view"]["seats"][1]["playerId"] == ""


def test_away_from_an_invite_table_a_left_seat_never_opens(door):
    table = Seated(door)
    table.leave(0)
    assert seat_of(table, 0, "open", "left", "bot") == (False, True, "tactics")
    assert table.refusal("SetSeat", seat=0, bot="") == DENIED


def test_an_id_given_at_creation_goes_only_to_one_who_names_its_seat(door):
    seats = [{"name": name, "playerId": name} for name in ("ann", "bo", "cy")] + [{}]
    table = Hosted(door, headers=ADMIN, stored=True, invite=True, seats=seats)
    assert table.call("JoinGame", "", headers=ADMIN, playerId="cy")["seat"] == 2
    assert [table.call("JoinGame", table.invite)["seat"] for _ in range(2)] == [3, 0]
    table.call("JoinGame", table.invite, seat=1)
    shown = [(seat["name"], seat["playerId"]) for seat in table.view()["seats"]]
    assert shown == [("", ""), ("bo", "bo"), ("cy", "cy"), ("", "")]


def test_a_player_changes_seats_in_one_call_before_the_first_deal(door):
    table = Seated(door, "PPPB", invite=True)
    key = table.seats[0]
    table.leave(2)
    for taken in (1, 3):
        assert table.refusal("JoinGame", key, seat=taken) == "FAILED_PRECONDITION SEAT_TAKEN"
    first, again = (table.call("JoinGame", key, seat=2) for _ in range(2))
    assert (first["seatKey"], again["version"]) == (key, first["version"])
    assert table.call("GetView", key)["view"]["seat"] == 2
    assert [seat["playerId"] for seat in again["view"]["seats"][:3]] == ["", *table.ids[1::-1]]
    table.call("JoinGame", table.invite), table.call("Deal")
    assert table.refusal("JoinGame", key, seat=0) == "FAILED_PRECONDITION WRONG_PHASE"


def test_a_seat_that_was_left_can_be_joined_between_games(door):
    table = dealt(door, "PPP", ruleset="makao", invite=True)
    table.leave(0)
    assert table.refusal("JoinGame", table.invite, seat=0) == "FAILED_PRECONDITION SEAT_TAKEN"
    table.leave(1), table.call("Rematch", table.seats[2])
    table.call("JoinGame", table.invite, seat=0, name="Back again")
    assert seat_of(table, 0, "name", "playerId", "bot", "left") == ("Back again", "", "", False)


def test_nobody_changes_seats_at_a_directed_table_or_to_one_that_is_kept(door):
    seats = [{}, {"playerId": "awaited"}, {}, {}]
    for directed, refused in ((True, DENIED), (False, "FAILED_PRECONDITION SEAT_TAKEN")):
        table = Hosted(
            door, "hearts", ADMIN, stored=True, invite=True, seats=seats, directed=directed
        )
        key = table.call("JoinGame", table.invite)["seatKey"]
        assert table.refusal("JoinGame", key, seat=1) == refused


def test_a_set_seat_that_changes_nothing_is_not_a_change(door):
    for table in (Hosted(door), Hosted(door, stored=True)):
        reply = table.call("SetSeat", seat=0)
        assert (reply["version"], reply["events"]) == (1, [])
        assert table.call("GetView")["version"] == 1


def test_players_must_wait_out_their_patience(door):
    table = dealt(door, invite=True, patienceSeconds=600)
    before = table.view()
    left = datetime.fromisoformat(before["seats"][1]["patienceDeadline"])
    left -= datetime.fromisoformat(before["serverTime"])
    assert timedelta(seconds=500) < left <= timedelta(seconds=601)
    assert table.refusal("SetSeat", table.seats[0], seat=1, bot="tactics") == DENIED
    table.play(until=lambda view: 0 not in view["toAct"])
    table.call("ResetSeat", table.seats[1])
    after = table.view()["seats"]
    assert "patienceDeadline" not in after[0]
    assert after[1]["patienceDeadline"] == before["seats"][1]["patienceDeadline"]


def test_a_table_outlives_its_host(door):
    def give_away(seat, **fields):
        def attempt():
            with suppress(Refused):
                return table.call("SetSeat", key, seat=seat, bot="tactics", **fields)

        return eventually(attempt)

    table = Hosted(door, stored=True, invite=True, patienceSeconds=1, seats=[{}, {}, {}, BOT])
    key, absent = (table.call("JoinGame", table.invite)["seatKey"] for _ in range(2))
    give_away(2)  # an open seat is waited for
    assert table.refusal("SetSeat", key, seat=1, bot="tactics") == DENIED
    table.call("Deal", key)
    reply = give_away(1, requestId="r")
    assert (reply["view"]["seat"], reply["events"][1]["moved"]["move"]["text"]) == (0, "pass")
    assert table.refusal("SetSeat", table.invite, seat=0, bot="tactics") == DENIED
    again = table.call("SetSeat", key, seat=1, bot="tactics", requestId="r")
    assert again["events"] == reply["events"]
    assert table.refusal("SetSeat", key, seat=1, bot="") == DENIED
    assert table.call("SetSeat", absent, bot="")["view"]["seats"][1]["bot"] == ""


@pytest.mark.parametrize("stored", [False, True])
def test_a_table_can_forbid_hints(door, stored):
    table = Hosted(door, stored=stored, hints=False)
    assert table.call("Deal")["view"]["hints"] is False
    assert table.refusal("GetHint", seat=0) == table.refusal("GetHint", table.seats[0]) == DENIED
    assert Hosted(door, stored=stored).view()["hints"] is True


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"stored": True, "patienceSeconds": 5}, "BAD_OPTION"),
        ({"stored": True, "invite": True, "patienceSeconds": 0}, "BAD_OPTION"),
        ({"stored": True, "invite": True, "patienceSeconds": 604_801}, "BAD_OPTION"),
        ({"labels": {"room": "7"}}, "BAD_OPTION"),
        ({"turnNotices": True}, "BAD_OPTION"),
        ({"handNotices": True}, "BAD_OPTION"),
        ({"directed": True}, "BAD_OPTION"),
        ({"dealAfterSeconds": 0}, "BAD_OPTION"),
        ({"stored": True, "dealAfterSeconds": -1}, "BAD_OPTION"),
        ({"stored": True, "dealAfterSeconds": 3601}, "BAD_OPTION"),
        ({"stored": True, "invite": True, "directed": True, "patienceSeconds": 5}, "BAD_OPTION"),
        ({"requestId": "r"}, "BAD_OPTION"),
        ({"stored": True, "requestId": "r" * 65}, "TOO_LONG"),
        ({"stored": True, "labels": dict.fromkeys("abcdefghijklmnopq", "")}, "BAD_OPTION"),
        ({"stored": True, "labels": {"k" * 65: ""}}, "TOO_LONG"),
        ({"stored": True, "labels": {"k": "v" * 65}}, "TOO_LONG"),
    ],
)
def test_each_option_of_a_table_has_its_limit(door, fields, reason):
    assert refusal(Hosted, door, **fields) == f"INVALID_ARGUMENT {reason}"


def test_names_and_ids_have_their_limit(door):
    table = Hosted(door, stored=True, invite=True)
    for method in ("JoinGame", "ResetSeat"):
        for field in ("name", "playerId"):
            refused = table.refusal(method, "", headers=ADMIN, seat=0, **{field: "x" * 65})
            assert refused == "INVALID_ARGUMENT TOO_LONG"


def test_a_table_remembers_200_former_players_at_most(door):
    table = Seated(door)
    for number in range(200):
        table.touch(playerId=str(number))
    assert refusal(table.touch, playerId="one more") == "FAILED_PRECONDITION TOO_MANY_PLAYERS"
    assert table.leave(0)["view"]["seats"][0]["left"]
