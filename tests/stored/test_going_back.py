"""A store that goes back, by a failover or a restored backup, and gives out a version again."""

import time

import pytest

from tests.support.doors import Grpc, Rest, refusal
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.servers import Server
from tests.support.stores import eventually, once_back


@pytest.fixture
def forked(store, shared_url, replicas):
    """A table at version 3, and a way back to version 2."""
    table = Hosted(replicas[0], stored=True)
    table.call("Deal", hands=ONE_SUIT_EACH)
    backup = store.dump(shared_url)
    table.move(0, "pass 3C 4C 5C")
    return table, lambda: store.restore(shared_url, backup)


def pass_for(table, seat, door):
    cards = ONE_SUIT_EACH[seat]["cards"][1:4]
    return once_back(table.call, "PassCards", table.seats[seat], door, cards=cards, requestId="r")


def test_a_watcher_is_reset_to_a_lower_version(forked, replicas):
    table, go_back = forked
    with table.watch(table.spectator, replicas[1]) as stream:
        assert next(stream)["version"] == 3
        go_back()
        message = next(stream)
    assert (message["version"], message["reset"]) == (2, True)


@pytest.mark.parametrize("door", [0, 1])
def test_a_watcher_is_reset_when_its_version_is_made_again(forked, replicas, door):
    table, go_back = forked
    with table.watch(table.spectator, replicas[door]) as stream:
        assert next(stream)["view"]["toAct"] == [1, 2, 3]
        go_back()
        pass_for(table, 1, replicas[1])
        messages = stream.until(3)
    assert messages[0]["reset"]
    assert messages[-1]["view"]["toAct"] == [0, 2, 3]


@pytest.mark.parametrize("seats", [[1], [1, 2]])
def test_a_watch_that_resumes_after_a_lost_change_is_reset(forked, replicas, seats):
    table, go_back = forked
    with table.watch(table.spectator) as stream:
        lost = next(stream)["tag"]
    go_back()
    for seat in seats:
        version = pass_for(table, seat, replicas[1])["version"]
    with once_back(table.watch, table.spectator, afterVersion=3, afterTag=lost) as stream:
        message = next(stream)
    assert (message["version"], message["reset"]) == (version, True)


def test_an_event_stream_that_resumes_by_its_last_id_after_a_lost_change_is_reset(forked, replicas):
    (table, go_back), rest = forked, replicas[1]
    key = {"authorization": f"Bearer {table.spectator}"}
    with rest.http.stream("GET", f"/v1/games/{table.id}/events", headers=key) as events:
        last = {"last-event-id": next(events.iter_lines()).removeprefix("id: ")}
    go_back()
    for seat in (1, 2):
        pass_for(table, seat, rest)
    with once_back(table.watch, table.spectator, rest, headers=last, afterVersion=1) as stream:
        message = next(stream)
    assert (message["version"], message["reset"]) == (4, True)


def test_a_replica_does_not_build_on_a_change_that_was_lost(forked, replicas):
    table, go_back = forked
    go_back()
    pass_for(table, 1, replicas[1])
    assert pass_for(table, 2, replicas[0])["view"]["toAct"] == [0, 3]


def test_a_watch_that_resumes_with_a_true_tag_just_goes_on(replicas):
    table = Hosted(replicas[0], stored=True)
    for _ in range(3):
        table.step()
    with table.watch(table.spectator, afterVersion=0) as stream:
        whole = stream.until(4)
    for seen in whole[:-1]:
        after = {"afterVersion": seen["version"], "afterTag": seen["tag"]}
        with table.watch(table.spectator, replicas[1], **after) as stream:
            assert stream.until(4) == whole[seen["version"] :]
    refused = refusal(table.watch, table.spectator, afterVersion=1, afterTag="?")
    assert refused == "INVALID_ARGUMENT BAD_FIELD"


def test_a_backup_older_than_games_are_kept_does_not_lose_them_at_once(store, tmp_path):
    url = store.new_url()
    server = Server(tmp_path, "--store", url, "--keep-days", 5 / 86_400)
    with server, Grpc(server) as door:
        table = Hosted(door, stored=True)
        backup = store.dump(url)
    time.sleep(5)
    store.restore(url, backup)
    key = {"authorization": f"Bearer {table.host}"}
    with server, Rest(server) as door:
        time.sleep(0.5)  # for the first sweep
        assert table.call("GetView", door=door)["version"] == 1
        eventually(lambda: door.http.get(f"/v1/games/{table.id}", headers=key).status_code == 404)
