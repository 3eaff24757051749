"""Live updates, from one replica to watchers on another."""

import json

import pytest

from tests.support.doors import Refused, refusal
from tests.support.hosting import ONE_SUIT_EACH, Hosted, kinds


def versions(messages):
    return [message["version"] for message in messages]


def test_the_first_message_is_the_present_view_and_each_change_follows(doors):
    table = Hosted(doors[0], stored=True)
    with table.watch(table.seats[1], doors[1]) as far, table.watch(table.seats[1]) as near:
        for stream in (far, near):
            first = next(stream)
            assert (first["version"], first["events"], first["view"]) == (1, [], table.view(1))
        reply = table.call("Deal", seat=1)
        for message in (next(far), next(near)):
            assert (message["events"], message["view"]) == (reply["events"], reply["view"])


def test_a_watcher_that_resumes_elsewhere_gets_each_version_once_and_only_its_own(doors):
    table = Hosted(doors[0], stored=True, seed="resume")
    expected, seen = [], []
    for door in [*doors] * 3:
        after = seen[-1]["version"] if seen else 1
        expected += [step(table) for _ in range(3)]
        with table.watch(table.seats[2], door, afterVersion=after) as stream:
            expected += [step(table) for _ in range(3)]
            seen += stream.until(len(expected) + 1)
    assert versions(seen) == list(range(2, 38))
    assert [message["events"] for message in seen] == [update["events"] for update in expected]
    assert all(m["view"] == u["view"] for m, u in zip(seen, expected, strict=True) if "view" in m)
    assert "view" in seen[-1]


def step(table):
    """Make a move, and return what seat 2 may know of it."""
    view = table.view()
    if not view["toAct"]:
        return table.call("Deal", revealAll=True)["bySeat"][2]
    seat = view["toAct"][0]
    move = table.call("GetHint", seat=seat)["move"]
    return table.call("MakeMove", seat=seat, move=move, revealAll=True)["bySeat"][2]


def test_a_replay_shows_a_spectator_no_card_and_the_host_every_card(doors):
    table = Hosted(doors[0], stored=True)
    table.call("Deal", hands=ONE_SUIT_EACH)
    table.move(3, "pass QS KS AS")
    with table.watch(table.spectator, doors[1], afterVersion=0) as stream:
        messages = stream.until(3)
    assert [kinds(message["events"]) for message in messages] == [[], ["dealt"], ["moved"]]
    assert "QS" not in json.dumps(messages)
    with table.watch(table.host, doors[1], afterVersion=1, revealAll=True) as stream:
        assert next(stream)["bySeat"][3]["events"][0]["dealt"]["hands"][3] == ONE_SUIT_EACH[3]
    assert refusal(table.watch, table.seats[0], seat=3) == "PERMISSION_DENIED NOT_ALLOWED"
    assert refusal(table.watch, "wrong") == "UNAUTHENTICATED BAD_KEY"


def test_100_changes_are_kept_and_past_them_comes_a_reset(doors):
    table = Hosted(doors[0], stored=True)
    for _ in range(149):
        table.touch()
    with table.watch(table.host, doors[1], afterVersion=50) as stream:
        assert versions(stream.until(150)) == list(range(51, 151))
    for after in (1, 999):
        with table.watch(table.host, doors[1], afterVersion=after) as stream:
            message = next(stream)
            assert (message["version"], message["reset"]) == (150, True)
            assert message["view"] == table.view()


def test_server_sent_events_carry_ids_that_resume_them(replicas):
    rest = replicas[1]
    table = Hosted(rest, stored=True)
    table.call("Deal")
    table.touch()
    headers = {"authorization": f"Bearer {table.spectator}", "last-event-id": "2"}
    with rest.http.stream("GET", f"/v1/games/{table.id}/events", headers=headers) as response:
        lines = response.iter_lines()
        assert response.headers["content-type"] == "text/event-stream"
        assert next(lines).startswith("id: 3:")
        assert kinds(json.loads(next(lines).removeprefix("data: "))["events"]) == ["seatChanged"]


@pytest.mark.parametrize("method", ["ResetSeat", "LeaveSeat"])
def test_a_replaced_keys_watches_end_on_every_replica_with_no_further_view(doors, method):
    table = Hosted(doors[0], stored=True)
    with (
        table.watch(table.seats[1]) as near,
        table.watch(table.seats[1], doors[1]) as far,
        table.watch(table.seats[2], doors[1]) as other,
    ):
        assert versions(map(next, (near, far, other))) == [1, 1, 1]
        table.call(method, seat=1)
        table.call("Deal")
        for stream in (near, far):
            # An event stream can only end.
            with pytest.raises((Refused, StopIteration), match=r"BAD_KEY|^$"):
                next(stream)
        assert versions(other.until(3)) == [2, 3]
