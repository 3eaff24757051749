"""Lost replies, dropped streams and restarts."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardwright_client
from tests.client.playing import AGAINST_BOTS, address_of, finish, refused, step, versions_until
from tests.client.relay import relay_to
from tests.support.servers import Server

# Every view holds the players' names, so a name marks a reply on either transport.
NAME = "marked player"
SEATS = [{"name": NAME}, *AGAINST_BOTS[1:]]


@pytest.fixture
def relay(address):
    with relay_to(address) as relay:
        yield relay


@pytest.fixture
def distant(relay):
    with cardwright_client.connect(relay.address) as client:
        yield client


def test_a_stored_game_is_finished_and_watched_across_a_restart(tmp_path, scheme):
    with (
        Server(tmp_path) as server,
        cardwright_client.connect(address_of(server, scheme), retry_for=120) as client,
        ThreadPoolExecutor() as threads,
    ):
        table = client.create_game("hearts", seats=AGAINST_BOTS, stored=True, max_hands=2)
        with table.watch(0) as watch:
            versions = [next(watch).version]
            for _ in range(5):
                step(table, table.view(0))
            for go_down in (server.stop, server.kill):
                view = table.view(0)
                go_down()
                moved = threads.submit(step, table, view)
                server.start()
                versions += versions_until(watch, moved.result().version)
            finish(table)
            versions += versions_until(watch, table.version)

        # The creation, and then twice a deal, a pass and thirteen cards.
        assert versions == list(range(1, 32))
        assert [hand.over for hand in client.check_record(table.record())] == [False, True]


@pytest.mark.parametrize("stored", [False, True])
def test_a_move_whose_reply_is_lost_is_made_once(relay, distant, stored):
    table = distant.create_game("hearts", seats=SEATS, stored=stored, passing=False)
    move = table.deal(seat=0).view.legal_moves[0]
    relay.lose_reply_with(NAME.encode())
    change = table.move(0, move)
    assert relay.cuts == 1
    assert (change.version, change.events[0].moved.move) == (3, move)
    assert len(table.view(0).hand) == 12


def test_a_stored_game_whose_creation_may_have_happened_is_not_created_again(relay, distant):
    relay.lose_reply_with(NAME.encode())
    with refused("UNAVAILABLE"):
        distant.create_game("hearts", seats=SEATS, stored=True)


def test_a_stored_game_is_created_once_the_server_can_be_reached(tmp_path, scheme):
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        server.stop()
        with cardwright_client.connect(address_of(server, scheme), retry_for=120) as client:
            creating = threads.submit(client.create_game, "hearts", stored=True)
            server.start()
            assert creating.result().version == 1


def test_a_request_that_is_too_large_is_not_worth_repeating(client):
    with refused("TOO_LARGE", "INVALID_ARGUMENT"):
        client.check_record(" " * 2100 * 1024)


def test_a_join_whose_reply_is_lost_takes_one_seat(relay, distant):
    host = distant.create_game("hearts", stored=True, invite=True)
    relay.lose_reply_with(NAME.encode())
    table = host.join(NAME)
    assert relay.cuts == 1
    assert [seat.open for seat in table.view().seats] == [False, True, True, True]


def test_a_caller_may_repeat_a_change_with_its_own_request_id(client):
    table = client.create_game("hearts", stored=True)
    assert [table.deal(request_id="first deal").version for _ in range(2)] == [2, 2]


def test_a_watch_that_is_cut_misses_nothing(client, relay, distant):
    table = client.create_game("hearts", seats=SEATS, stored=True)
    with distant.table(table.game_id, table.keys.seats[0]).watch() as watch:
        assert next(watch).version == 1
        relay.lose_reply_with(NAME.encode())
        for _ in range(3):
            step(table, table.view(0))
        assert versions_until(watch, 4) == [2, 3, 4]
    assert relay.cuts == 1


def test_a_watch_starts_after_the_version_given(client):
    table = client.create_game("hearts", seats=[{"name": "two\u2028lines"}] * 4, stored=True)
    table.deal()
    with table.watch(after_version=1, reveal_all=True) as watch:
        update = next(watch)
    assert update.events[0].HasField("dealt")
    assert [seat.view for seat in update.by_seat] == table.views()


def test_a_watch_ends_with_an_error_when_its_game_is_deleted(client):
    table = client.create_game("hearts", stored=True)
    with table.watch() as watch:
        next(watch)
        table.delete()
        with refused(status="NOT_FOUND"):
            next(watch)


def test_a_watch_with_a_wrong_key_is_refused(client):
    table = client.create_game("hearts", stored=True)
    with refused(status="UNAUTHENTICATED"):
        next(client.table(table.game_id, "wrong").watch())


@pytest.mark.parametrize("closed", ["watch", "client"])
def test_another_thread_may_end_a_watch(client, closed):
    watch = client.create_game("hearts", stored=True).watch()
    reading = threading.Event()

    def read():
        return [reading.set() or update.version for update in watch]

    with ThreadPoolExecutor() as threads:
        versions = threads.submit(read)
        reading.wait()
        {"watch": watch, "client": client}[closed].close()
        assert versions.result() == [1]
