"""What a player's key may not do at a rated table."""

import pytest

from tests.support.admin import ADMIN
from tests.support.doors import Grpc, refusal
from tests.support.hosting import BOT, Hosted, kinds
from tests.support.players import Friends, Seated, column, out_of_patience, under_way, wins
from tests.support.servers import Server

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
SEATED = "FAILED_PRECONDITION ALREADY_SEATED"
WEEK = 7 * 24 * 60 * 60


def bots(table):
    return [seat["bot"] for seat in table.view()["seats"]]


def finished(door):
    """A game for two, played to its end."""
    table = Seated(door, "PP", "makao", invite=True)
    table.play()
    return table


def test_a_table_is_rated_once_the_admin_creates_it_or_a_seat_gets_an_id(door):
    assert Hosted(door, headers=ADMIN, stored=True).view()["rated"]
    assert not Hosted(door, headers=ADMIN, seats=[{"playerId": "a"}] * 4).view()["rated"]
    table = Friends(door)
    assert (table.view()["rated"], table.view()["patienceSeconds"]) == (False, 0)
    table.admin("ResetSeat", seat=0, playerId="ann")
    table.admin("LeaveSeat", seat=0)
    assert (table.view()["rated"], table.view()["patienceSeconds"]) == (True, WEEK)


@pytest.mark.parametrize(
    ("fields", "patience"),
    [
        ({"invite": True}, WEEK),
        ({"invite": True, "patienceSeconds": 60}, 60),
        ({"invite": True, "directed": True}, 0),
        ({}, 0),
    ],
)
def test_a_rated_invite_table_has_patience(door, fields, patience):
    view = Seated(door, **fields).admin("Deal")["view"]
    assert view["patienceSeconds"] == patience
    assert ("patienceDeadline" in view["seats"][0]) is bool(patience)


def test_a_rematch_that_one_player_deals_alone_is_not_counted(door):
    table = finished(door)
    before = wins(door)
    view = table.call("Rematch", table.seats[0])["view"]
    assert ([seat["agreed"] for seat in view["seats"]], view["counted"]) == ([True, False], False)
    table.call("Deal", table.seats[0])
    assert table.refusal("Rematch", table.seats[1]) == "FAILED_PRECONDITION WRONG_PHASE"
    table.leave(1)
    assert (table.result()["number"], table.result()["counted"]) == (2, False)
    assert wins(door) == before


@pytest.mark.parametrize("starter", ["a player", "the host"])
def test_a_rematch_is_counted_once_every_person_has_called_for_it(door, starter):
    table = finished(door)
    assert not table.call("Rematch", table.seats[0] if starter == "a player" else None)["view"][
        "counted"
    ]
    table.call("Rematch", table.seats[0])
    reply = table.call("Rematch", table.seats[1])
    assert (reply["events"], reply["view"]["counted"]) == ([{"rematchAgreed": {"seat": 1}}], True)
    again = table.call("Rematch", table.seats[1])
    assert (again["version"], again["events"]) == (reply["version"], [])
    table.call("Deal", table.seats[0]), table.leave(1)
    assert table.result()["counted"]


def test_a_rematch_that_the_backend_starts_is_counted(door):
    table = finished(door)
    assert kinds(table.admin("Rematch")["events"]) == ["rematched"]
    table.call("Deal", table.seats[0]), table.leave(1)
    assert table.result()["counted"]


def test_the_backend_takes_over_a_rematch_that_a_player_began(door):
    table = finished(door)
    table.call("Rematch", table.seats[0])
    reply = table.admin("Rematch")
    assert (reply["events"], reply["view"]["counted"]) == ([{"rematchAgreed": {}}], True)


def test_a_player_who_comes_back_as_a_guest_does_not_get_the_rematch_that_was_agreed(door):
    table = finished(door)
    table.admin("Rematch"), table.call("Rematch", table.seats[0]), table.leave(1)
    guest = table.call("JoinGame", table.invite)["seatKey"]
    assert not table.call("Rematch", guest)["view"]["counted"]
    assert table.call("Rematch", table.seats[0])["view"]["counted"]


def test_the_invite_key_cannot_lose_in_the_name_of_one_who_never_came(door):
    seats = [{}, {"playerId": "never-came"}]
    fields = {"makao": {"players": 2}, "stored": True, "invite": True, "seats": seats}
    table = Hosted(door, "makao", ADMIN, **fields)
    table.call("JoinGame", "", headers=ADMIN, playerId="ann")
    impostor = table.call("JoinGame", table.invite, seat=1)
    assert not impostor["view"]["counted"]
    table.call("Deal")
    assert not table.call("LeaveSeat", impostor["seatKey"])["view"]["lastResult"]["counted"]


def test_one_who_sits_down_for_a_rematch_has_not_agreed_to_it(door):
    table = finished(door)
    table.call("Rematch", table.seats[0]), table.call("Rematch", table.seats[1])
    table.leave(1)
    assert not table.admin("JoinGame", playerId="newcomer")["view"]["counted"]


def test_an_invite_tables_host_has_no_power_over_anothers_seat(door):
    table = Seated(door, "PPPB", invite=True)
    for _ in ("before the deal", "in a hand"):
        for bot in ("random", "tactics", ""):
            assert table.refusal("SetSeat", seat=1, bot=bot) == DENIED
        assert table.refusal("LeaveSeat", seat=1) == DENIED
        assert table.refusal("SetSeat", seat=3, bot="") == DENIED  # to play a rival's partner
        table.play(until=lambda view: view["toAct"])
    table.leave(2)
    table.play(until=lambda view: not view["toAct"])
    for seat in (2, 3):  # to stall the game, or to seat a friend who throws it
        assert table.refusal("SetSeat", seat=seat, bot="") == DENIED
    table.admin("SetSeat", seat=1, bot="random")
    assert bots(table) == ["", "random", "tactics", "tactics"]


def test_friends_keep_their_powers(door):
    table = Friends(door, "PPPB", hints=False)
    table.call("SetSeat", seat=3, bot="random"), table.call("Deal")
    table.call("SetSeat", seat=1, bot="tactics"), table.call("LeaveSeat", seat=2)
    assert bots(table) == ["", "tactics", "tactics", "random"]
    table.call("DeleteGame")


def test_an_invite_tables_host_can_delete_it_only_if_it_was_never_dealt(door):
    Seated(door, invite=True).call("DeleteGame")
    table = under_way(door, "PP", invite=True)
    assert table.refusal("DeleteGame") == DENIED
    table.leave(0)
    assert table.refusal("DeleteGame") == DENIED
    table.call("Rematch")
    assert table.refusal("DeleteGame") == DENIED
    table.admin("DeleteGame")


def test_a_players_key_seats_only_tactics_for_someone_else(door):
    table = Hosted(door, headers=ADMIN, stored=True, invite=True, patienceSeconds=1)
    key, _ = (table.call("JoinGame", table.invite)["seatKey"] for _ in range(2))
    assert table.refusal("SetSeat", seat=2, bot="random") == DENIED
    table.call("SetSeat", seat=2, bot="tactics")
    for seat in (3, 1):  # an open seat, and then a person's
        out_of_patience(table, seat)
        for bot in ("random", "search"):
            assert table.refusal("SetSeat", key, seat=seat, bot=bot) == DENIED
        table.call("SetSeat", key, seat=seat, bot="tactics")
        if seat == 3:
            table.call("Deal", key)
    assert bots(table) == ["", "tactics", "tactics", "tactics"]


def test_bots_that_a_player_chose_do_not_play_on_once_the_table_is_rated(door):
    table = Hosted(door, stored=True, invite=True, seats=[{}, {"bot": "random"}, BOT, BOT])
    table.call("JoinGame", "", headers=ADMIN, playerId="ann")
    assert bots(table) == ["", "tactics", "tactics", "tactics"]


def test_a_bot_does_not_lose_in_the_name_of_one_who_never_came(door):
    seats = [{}, {"name": "Bo", "playerId": "never-came"}]
    table = Hosted(
        door, "makao", ADMIN, makao={"players": 2}, stored=True, invite=True, seats=seats
    )
    key = table.call("JoinGame", table.invite)["seatKey"]
    table.call("SetSeat", seat=1, bot="tactics"), table.call("Deal")
    result = table.call("LeaveSeat", key)["view"]["lastResult"]
    assert column(result, "playerId") == column(result, "name") == ["", ""]


@pytest.mark.parametrize("stored", [False, True])
def test_with_no_hints_a_player_cannot_lend_their_seat_but_can_take_it_back(door, stored):
    table = Hosted(door, stored=stored, hints=False)
    for bot in ("tactics", "search"):
        assert table.refusal("SetSeat", table.seats[0], bot=bot) == DENIED
    table.call("SetSeat", seat=0, bot="tactics")
    assert table.call("SetSeat", table.seats[0], bot="")["view"]["seats"][0]["bot"] == ""


def test_with_no_hints_a_host_who_plays_cannot_lend_their_seat_to_search(door):
    assert Friends(door, hints=False).refusal("SetSeat", seat=0, bot="search") == DENIED


def test_one_id_has_one_seat(door):
    twice = [{"playerId": "ann"}, {}, {"playerId": "ann"}, {}]
    assert refusal(Hosted, door, headers=ADMIN, stored=True, seats=twice) == SEATED
    table = Seated(door, invite=True)
    assert refusal(table.admin, "JoinGame", playerId=table.ids[0]) == SEATED
    table.leave(3)
    for seat in ({}, {"seat": 3}):
        assert refusal(table.admin, "JoinGame", playerId=table.ids[0], **seat) == SEATED
    assert refusal(table.admin, "ResetSeat", seat=1, playerId=table.ids[0]) == SEATED
    assert table.admin("ResetSeat", seat=0, playerId=table.ids[0])["seatKey"]


def test_one_who_has_seen_a_seats_cards_cannot_take_another_in_that_game(door):
    table = under_way(door, "PPPP", "spades-standard")
    table.leave(0)
    assert refusal(table.touch, 1, playerId=table.ids[0]) == SEATED
    table.touch(0, playerId="substitute")
    assert refusal(table.touch, 1, playerId=table.ids[0]) == SEATED


def test_only_an_admin_key_names_a_player_in_a_stored_game(door):
    seats = [{"playerId": "ann"}, {}, {}, {}]
    assert refusal(Hosted, door, stored=True, seats=seats) == DENIED
    assert Hosted(door, stored=True).refusal("ResetSeat", seat=0, playerId="ann") == DENIED
    assert Hosted(door, seats=seats).view()["seats"][0]["playerId"] == "ann"


def test_anyone_names_a_player_until_the_operator_sets_an_admin_key(tmp_path):
    with Server(tmp_path) as server, Grpc(server) as door:
        table = Hosted(door, stored=True, seats=[{"playerId": "ann"}, {}, {}, {}])
        assert table.touch(1, playerId="bo")["view"]["rated"]
