"""Which notices a change makes. Their delivery is tested with the stores."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.support.admin import listed
from tests.support.doors import Refused
from tests.support.players import Seated
from tests.support.stores import eventually


def told(receiver, table, count):
    eventually(lambda: len(receiver.taken(table.id)) >= count)
    return sorted((n["data"]["game"]["version"], n["type"]) for n in receiver.taken(table.id))


def test_seats_the_end_and_deletion_are_told_and_turns_are_not(door, receiver):
    table = Seated(door, "PP", "makao", invite=True, labels={"room": "7"})
    table.call("Deal")
    table.seats[0] = table.admin("ResetSeat", seat=0)["seatKey"]
    result = table.leave(0)["view"]["lastResult"]
    [summary] = listed(door, "ListGames", playerId=table.ids[0])
    table.call("Rematch")
    table.admin("DeleteGame")
    seats = [(version, "game.seats") for version in (2, 3, 5, 6)]
    assert told(receiver, table, 6) == sorted([*seats, (6, "game.over"), (7, "game.deleted")])
    result["labels"] = {"room": "7"}
    assert receiver.first(table.id, "game.over")["data"] == {"game": summary, "result": result}
    assert "result" not in receiver.first(table.id, "game.deleted")["data"]
    assert not re.search(r'"[2-9TJQKA][CDHS]"', json.dumps(receiver.taken(table.id)))


def test_a_turn_is_told_when_the_game_begins_to_wait_for_a_person(door, receiver):
    table = Seated(door, "PPBB", turnNotices=True)
    table.call("Deal")
    table.play(until=lambda view: view["toAct"] == [1])  # it was waiting for seat 1 already
    to_act = table.play(until=lambda view: view["phase"] == "PHASE_PLAYING")["toAct"]
    assert told(receiver, table, 2) == [(2, "game.turn"), (4, "game.turn")]
    assert [n["data"]["game"]["toAct"] for n in receiver.taken(table.id)] == [[0, 1], to_act]


def test_players_never_see_the_labels(door):
    table = Seated(door, labels={"room": "a-private-label"})
    assert "a-private-label" not in json.dumps([table.created, table.call("Deal", revealAll=True)])


def test_a_deletion_is_told_with_the_last_version_even_while_the_table_changes(door, receiver):
    def keep_changing(table, versions):
        with suppress(Refused):
            while True:
                versions.append(table.touch()["version"])

    for _ in range(10):
        table, versions = Seated(door), []
        with ThreadPoolExecutor() as pool:
            for _ in range(2):
                pool.submit(keep_changing, table, versions)
            eventually(versions.copy, every=0.001)
            table.call("DeleteGame")
        assert receiver.first(table.id, "game.deleted")["data"]["game"]["version"] == max(versions)
