"""Tables that the backend directs, and creating a game only once."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.admin import ADMIN, listed
from tests.support.doors import DOORS, Grpc, refusal
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.players import Seated, column, under_way, wins
from tests.support.servers import Server

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
SEED = "a seed that nobody at the table could guess"
KEYS = ("gameId", "hostKey", "seatKeys", "spectatorKey", "inviteKey", "version")


def keys(table):
    return [table.created[name] for name in KEYS]


@pytest.mark.parametrize("invite", [True, False])
def test_only_the_backend_deals_rematches_and_changes_seats(door, invite):
    table = Seated(door, "PP", "makao", invite, directed=True)
    players = [*table.seats, table.host] if invite else table.seats
    backend = table.admin if invite else table.call
    for key in players:
        assert table.refusal("Deal", key) == table.refusal("DeleteGame", key) == DENIED
        assert table.refusal("SetSeat", key, seat=0, bot="tactics") == DENIED
    assert backend("Deal")["view"]["directed"]
    backend("SetSeat", seat=1, bot="tactics")
    assert table.refusal("SetSeat", table.seats[1], bot="") == DENIED
    table.seats[0] = table.call("ResetSeat", table.seats[0])["seatKey"]
    table.call("MakeMove", table.seats[0], move=table.call("GetHint", table.seats[0])["move"])
    table.leave(0)
    for key in players[1:]:
        assert table.refusal("Rematch", key) == DENIED
    assert backend("Rematch")["view"]["counted"]


@pytest.mark.parametrize("name", DOORS)
def test_two_tables_play_the_same_cards_and_are_counted(server, name):
    label = secrets.token_hex(6)
    with DOORS[name](server) as door:
        fields = {"invite": True, "directed": True, "seed": SEED, "labels": {"event": label}}
        tables = [Seated(door, "PP", "makao", requestId=label + n, **fields) for n in "12"]
        hands = [
            table.admin("Deal", revealAll=True)["bySeat"][0]["view"]["hand"] for table in tables
        ]
        assert hands[0] == hands[1]
        for table in tables:
            table.admin("LeaveSeat", seat=1, forfeit=True)
        results = listed(door, "ListResults", label=f"event={label}")
        assert [(each["counted"], column(each, "place")) for each in results] == [
            (True, [1, 2])
        ] * 2


@pytest.mark.parametrize("cards", ["seed", "deal"])
def test_only_the_backend_sees_past_hands_that_other_tables_may_have(door, cards):
    seed = {"seed": SEED} if cards == "seed" else {}
    table = Seated(door, "PBBB", invite=True, directed=True, maxHands=1, **seed)
    table.admin("Deal", hands=ONE_SUIT_EACH if cards == "deal" else [])
    assert table.view()["counted"]
    table.play()
    for _ in ("this game", "the next"):
        for key in (table.seats[0], table.host, table.invite, table.spectator):
            assert table.refusal("GetRecord", key) == DENIED
            assert table.refusal("ReviewHand", key, seat=0) == DENIED
        assert table.admin("GetRecord")["record"]
        if table.view()["phase"] == "PHASE_OVER":
            table.admin("Rematch")


def test_players_get_the_records_of_a_directed_table_whose_cards_were_shuffled(door):
    table = under_way(door, "PP", invite=True, directed=True)
    table.leave(1)
    assert table.call("GetRecord", table.seats[0])["record"]


def test_only_the_admin_chooses_an_invite_tables_cards_and_only_if_it_is_directed(door):
    fields = {"stored": True, "invite": True, "directed": True, "seed": SEED}
    assert refusal(Hosted, door, **fields) == DENIED
    for fault in ({"seed": SEED[:31]}, {"directed": False}):
        refused = refusal(Hosted, door, headers=ADMIN, **fields | fault)
        assert refused == "INVALID_ARGUMENT BAD_OPTION"
    assert refusal(Seated(door, invite=True).admin, "Deal", hands=ONE_SUIT_EACH) == DENIED


def test_a_resumed_game_is_not_counted_even_at_a_directed_table(door):
    resume = {"scores": [0, 90, 90, 90]}
    assert not Seated(door, invite=True, directed=True, resume=resume).view()["counted"]


def test_the_backend_makes_a_player_forfeit(door):
    table = Seated(door, "PPB", "makao", invite=True)
    forfeit = {"seat": 1, "forfeit": True, "requestId": "r"}
    assert refusal(table.admin, "LeaveSeat", **forfeit) == "FAILED_PRECONDITION WRONG_PHASE"
    table.call("Deal")
    for key in (table.host, table.seats[0]):
        assert table.refusal("LeaveSeat", key, **forfeit) == DENIED
    refused = refusal(table.admin, "LeaveSeat", seat=2, forfeit=True)
    assert refused == "FAILED_PRECONDITION SEAT_EMPTY"
    first = table.admin("LeaveSeat", **forfeit)
    assert table.admin("LeaveSeat", **forfeit)["version"] == first["version"]
    table.play()
    entry = table.result()["players"][1]
    assert (entry["playerId"], entry["forfeited"], entry["place"]) == (table.ids[1], True, 3)
    assert table.ids[1] not in wins(door)


@pytest.mark.parametrize("invite", [True, False])
def test_a_repeated_creation_returns_the_same_game_and_keys(door, invite):
    fields = {"headers": ADMIN, "stored": True, "invite": invite, "requestId": secrets.token_hex()}
    with ThreadPoolExecutor() as pool:
        table, *others = pool.map(lambda _: Hosted(door, **fields), range(6))
    for _ in range(20):  # more than the request ids that a key keeps
        table.call("ResetSeat", "", headers=ADMIN, seat=0, requestId=secrets.token_hex())
    assert all(keys(other) == keys(table) for other in (*others, Hosted(door, **fields)))
    assert refusal(Hosted, door, maxHands=1, **fields) == "INVALID_ARGUMENT REQUEST_ID_REUSED"

    table.call("DeleteGame")
    successor = Hosted(door, maxHands=1, **fields)
    assert successor.refusal("GetView", table.host) == "UNAUTHENTICATED BAD_KEY"


def test_a_creation_can_be_repeated_only_with_an_admin_key(door):
    assert refusal(Hosted, door, stored=True, requestId="r") == DENIED


def test_a_creation_can_be_repeated_after_a_restart_with_a_new_admin_key_beside_the_old(tmp_path):
    def create(*admin_keys):
        env = {"CARDWRIGHT_ADMIN_KEYS": ",".join(admin_keys)}
        with Server(tmp_path, env=env) as server, Grpc(server) as door:
            return keys(
                Hosted(door, headers={"x-api-key": admin_keys[0]}, stored=True, requestId="r")
            )

    old, new = secrets.token_hex(), secrets.token_hex()
    assert create(old) == create(new, old)
