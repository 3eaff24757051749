"""Tables among equals."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.hosting import BOT, ONE_SUIT_EACH, Hosted

DENIED = "PERMISSION_DENIED NOT_ALLOWED"


@pytest.fixture
def table(doors):
    return Hosted(doors[0], stored=True, invite=True, seats=[{}, {}, BOT, BOT])


def join(table, **fields):
    return table.call("JoinGame", table.invite, **fields)


def test_each_player_trades_the_invite_for_one_seat(table):
    assert table.seats == []
    assert [seat["open"] for seat in table.view()["seats"]] == [True, True, False, False]
    second = join(table, name="East", seat=1)
    assert second["events"] == [
        {"seatChanged": {"seat": 1, "name": "East", "bot": "", "left": False}}
    ]
    assert table.refusal("Deal") == "FAILED_PRECONDITION SEATS_OPEN"
    for seat in (1, 2):
        taken = table.refusal("JoinGame", table.invite, seat=seat)
        assert taken == "FAILED_PRECONDITION SEAT_TAKEN"
    assert join(table)["seat"] == 0
    assert table.refusal("JoinGame", table.invite) == "FAILED_PRECONDITION TABLE_FULL"
    view = table.call("Deal", second["seatKey"])["view"]
    assert (view["seat"], len(view["hand"])) == (1, 13)


def test_players_who_join_at_once_get_different_seats(replicas):
    table = Hosted(replicas[0], stored=True, invite=True)
    with ThreadPoolExecutor(4) as players:
        joins = players.map(lambda n: join(table, door=replicas[n % 2]), range(4))
        assert sorted(joined["seat"] for joined in joins) == [0, 1, 2, 3]


def test_a_repeated_join_with_its_own_key_returns_the_same_seat(table):
    first, again = (join(table, seatKey="k" * 32) for _ in range(2))
    assert (again["seat"], again["seatKey"], again["version"]) == (0, "k" * 32, first["version"])
    for key in ("k" * 31, "k " * 32, table.invite, table.host):
        assert table.refusal("JoinGame", table.invite, seatKey=key) == "INVALID_ARGUMENT BAD_FIELD"


def test_only_the_invite_joins_and_it_sees_no_more_than_a_spectator(table):
    for key in (table.host, table.spectator, join(table)["seatKey"]):
        assert table.refusal("JoinGame", key) == DENIED
    assert table.call("GetView", table.invite) == table.call("GetView", table.spectator)
    assert table.refusal("GetView", table.invite, seat=0) == DENIED
    assert table.refusal("Deal", table.invite) == DENIED


def test_the_host_deals_but_sees_and_plays_no_hand(table):
    join(table), join(table)
    assert table.refusal("Deal", hands=ONE_SUIT_EACH) == DENIED
    assert table.refusal("Deal", revealAll=True) == DENIED
    assert not any(hand["cards"] for hand in table.call("Deal")["events"][0]["dealt"]["hands"])
    for method in ("GetView", "GetHint", "PassCards"):
        assert table.refusal(method, seat=0) == DENIED
    assert table.refusal("SetSeat", seat=2, bot="") == DENIED


def test_the_host_hands_a_seat_to_a_bot_and_its_player_takes_it_back(table):
    key = join(table)["seatKey"]
    join(table)
    table.call("Deal")
    reply = table.call("SetSeat", seat=0, bot="tactics")
    assert (reply["view"]["hand"], reply["events"][1]["moved"]["move"]["text"]) == ([], "pass")
    assert table.call("SetSeat", key, bot="")["view"]["seats"][0]["bot"] == ""
