"""Seats, lists and results, as a host app uses them."""

import uuid
from datetime import UTC, datetime

import pytest

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.result_pb2 import ENDING_FORFEIT
from cardwright_client import connect, connect_async
from tests.client.playing import refused
from tests.client.relay import relay_to


@pytest.fixture
def admin(address, admin_key):
    with connect(address, api_key=admin_key) as client:
        yield client


@pytest.fixture
def player():
    return str(uuid.uuid4())


def two_seats(client, **settings):
    return client.create_game("makao", players=2, stored=True, invite=True, **settings)


def test_the_admin_seats_a_player_lists_their_game_and_erases_them(admin, player):
    host = two_seats(admin, labels={"room": "7"}, patience_seconds=60, hints=False)
    seated = admin.table(host.game_id).join("North", seat=1, player_id=player)
    view = seated.view()
    assert (view.seat, view.patience_seconds, view.hints) == (1, 60, False)
    [game] = admin.list_games(player_id=player, open=True).games
    assert (game.game_id, game.labels, game.seats[1].name) == (host.game_id, {"room": "7"}, "North")

    admin.erase_player(player)
    assert list(admin.games(player_id=player)) == []
    with refused("BAD_KEY"):
        seated.view()


def test_the_admin_directs_a_table_that_it_creates_once_though_the_reply_is_lost(
    address, admin_key, player
):
    settings = {"directed": True, "deal_after_seconds": 0, "hand_notices": True}
    with relay_to(address) as relay, connect(relay.address, api_key=admin_key) as admin:
        relay.lose_reply_with(b"North")
        seats, began = [{"name": "North"}, {}], datetime.now(UTC)
        two_seats(admin, seats=seats, labels={"event": player}, request_id=player, **settings)
        assert relay.cuts == 1
        [game] = admin.games(label=f"event={player}")
        director = admin.table(game.game_id)
        players = [director.join(player_id=f"{player} {seat}") for seat in range(2)]
        [mover] = director.deal().view.to_act
        players[mover].move(None, "draw")
        assert director.forfeit(0).view.winners == [1]
        assert director.review(0, hand=1).events
        assert len(list(admin.results(label=f"event={player}", since=began))) == 1
        assert not list(admin.results(label=f"event={player}", since=datetime.now(UTC)))


def test_a_player_changes_seats(client):
    table = two_seats(client).join("North")
    assert table.change_seats(1).view.seat == table.seat == table.view().seat == 1


def test_an_admin_call_needs_the_admin_key(client):
    with refused("BAD_API_KEY"):
        client.list_games()


def test_a_listing_fetches_every_page_and_can_be_read_again(admin, player):
    seats = [{"player_id": player}, {}, {}, {}]
    made = [admin.create_game("hearts", seats=seats, stored=True).game_id for _ in range(5)]
    page = admin.list_games(player_id=player, page_size=2)
    assert (len(page.games), bool(page.next_page_token)) == (2, True)
    listing = admin.games(player_id=player, page_size=2)
    assert [[game.game_id for game in listing] for _ in range(2)] == [made[::-1]] * 2


@pytest.mark.anyio
async def test_the_asyncio_form_pages_too(address, admin_key, player):
    async with connect_async(address, api_key=admin_key) as admin:
        for _ in range(3):
            await admin.create_game(
                "hearts", seats=[{"player_id": player}, {}, {}, {}], stored=True
            )
        listing = admin.games(player_id=player, page_size=2)
        assert len([game async for game in listing]) == 3


def test_a_player_who_leaves_forfeits_once_though_the_reply_is_lost(address, admin):
    with relay_to(address) as relay, connect(relay.address) as distant:
        host = two_seats(distant)
        stayer, leaver = host.join("Stayer"), host.join("Leaver")
        stayer.deal()
        relay.lose_reply_with(b"Stayer")
        assert leaver.leave().view.winners == [stayer.seat]
        assert relay.cuts == 1
    [result] = admin.results(game_id=host.game_id)
    assert result.ending == ENDING_FORFEIT
    assert admin.list_results(game_id=host.game_id).results == [result]


def test_a_seat_goes_on_with_its_new_key_though_the_reply_is_lost(address, client):
    with relay_to(address) as relay, connect(relay.address) as distant:
        table = two_seats(distant).join("North", seat=1)
        old_key = table.key
        relay.lose_reply_with(b"North")
        renewed = table.reset_seat()
        assert relay.cuts == 1
        assert (renewed.seat, renewed.view().seat, table.view().seat) == (1, 1, 1)
    with refused("BAD_KEY"):
        client.table(table.game_id, old_key).view()


def test_the_host_seats_someone_else_and_keeps_its_own_key(client):
    host = client.create_game("hearts", stored=True)
    newcomer = host.reset_seat(2, name="South")
    assert newcomer.view().seats[2].name == "South"
    assert (host.key, host.keys.seats[2]) == (host.keys.host, newcomer.key)


def test_any_call_of_the_contract_can_be_made_by_its_request(client):
    table, deal = client.create_game("hearts"), api.DealRequest(seat=1)
    assert len(table.call(deal).view.hand) == 13
    assert (table.version, deal) == (2, api.DealRequest(seat=1))
    assert client.call(api.ListRulesetsRequest()) == client.list_rulesets()
