"""What a backend can look into after a game."""

import json
import time

import pytest

from tests.support.admin import ADMIN
from tests.support.doors import refusal
from tests.support.hosting import Hosted
from tests.support.players import Seated, under_way

DENIED = "PERMISSION_DENIED NOT_ALLOWED"
NO_RECORD = "FAILED_PRECONDITION NO_RECORD"


def records(table):
    return [json.loads(line) for line in table.admin("GetRecord")["record"].splitlines()]


@pytest.mark.parametrize("ruleset", ["hearts", "spades-standard", "makao"])
def test_a_record_says_when_each_move_was_made_and_by_what(door, ruleset):
    began = time.time() * 1000
    table = Seated(door, "PBBB", ruleset, maxHands=2)
    table.play()
    for record in records(table):
        [hand] = record["hands"]
        assert hand["by"] == ["bot" if seat else "person" for seat, _ in hand["moves"]]
        times = [began, *hand["times"], time.time() * 1000 + 1]
        assert (len(hand["times"]), times) == (len(hand["moves"]), sorted(times))
        assert len(set(hand["times"])) > 1
    text = table.call("GetRecord", table.spectator)["record"]
    assert table.ids[0] not in text and table.names[0] not in text


def test_a_hand_that_is_thrown_in_has_a_record_with_the_clocks_moves(door):
    table = Seated(door, "PPPP", "spades-standard", turnSeconds=1)
    with table.watch(table.spectator) as stream:
        stream.until(table.call("Deal")["version"] + 1)
    table.leave(1), table.leave(3)
    [record] = records(table)
    assert record["hands"][0]["by"][0] == "clock"
    assert "totals" not in record["hands"][0]
    [game] = door.call("CheckRecord", record=json.dumps(record))["games"]
    assert (game["over"], game["hands"], game["verifiedDeals"]) == (False, [{"scoreLines": []}], 1)


def test_a_forfeit_between_hands_adds_no_record(door):
    table = Seated(door, "PBBB")
    view = table.play(until=lambda view: view["handsPlayed"])
    table.leave(0)
    [game] = door.call("CheckRecord", record=table.call("GetRecord")["record"])["games"]
    assert game["hands"] == [{"scoreLines": view["scoreLines"]}]


def test_any_recorded_hand_of_any_game_at_the_table_can_be_reviewed(door):
    table = under_way(door, "PP", invite=True)
    table.leave(1), table.admin("Rematch"), table.admin("ResetSeat", seat=1, playerId="another")
    table.admin("Deal")
    table.leave(0)
    kept = records(table)
    assert [record["number"] for record in kept] == [1, 2]
    first = table.admin("ReviewHand", seat=0, hand=1)["events"][0]["dealt"]["hands"]
    assert [hand["cards"] for hand in first] == kept[0]["hands"][0]["deal"]
    assert refusal(table.admin, "ReviewHand", seat=0, hand=3) == NO_RECORD
    assert refusal(table.admin, "ReviewHand", seat=0, hand=0) == "INVALID_ARGUMENT BAD_FIELD"
    assert Hosted(door).refusal("ReviewHand", seat=0, hand=1) == "INVALID_ARGUMENT BAD_FIELD"


def test_a_hand_in_which_nobody_moved_has_a_record_but_no_review(door):
    table = Seated(door, "PP", "makao")
    table.call("Deal"), table.leave(1)
    assert records(table)[0]["hands"][0]["moves"] == []
    assert table.refusal("ReviewHand", seat=0) == NO_RECORD


def test_the_admin_sees_every_hand_at_an_invite_table_and_its_host_sees_none(door):
    table = under_way(door, "PP", invite=True)
    own = [table.call("GetView", key)["view"]["hand"] for key in table.seats]
    assert [
        each["view"]["hand"] for each in table.admin("GetView", revealAll=True)["bySeat"]
    ] == own
    with table.watch("", headers=ADMIN, revealAll=True) as stream:
        assert len(next(stream)["bySeat"]) == 2
    assert table.refusal("GetView", revealAll=True) == DENIED
    assert refusal(table.admin, "MakeMove", seat=0, move={"text": "draw"}) == DENIED
    table.leave(1)
    assert table.refusal("ReviewHand", seat=0) == DENIED
    assert table.refusal("ReviewHand", table.seats[0], seat=1) == DENIED
