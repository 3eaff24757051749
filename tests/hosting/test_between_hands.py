"""A game goes on from one hand to the next."""

import time
from datetime import datetime

from tests.support.admin import listed
from tests.support.players import Seated
from tests.support.stores import eventually


def after_a_hand(door, players="PBPB", **fields):
    table = Seated(door, players, **fields)
    table.play(until=lambda view: view["handsPlayed"])
    return table


def waiting_for(door, table):
    [summary] = listed(door, "ListGames", playerId=table.ids[0])
    by_filter = [
        seat for seat, each in enumerate(table.ids) if listed(door, "ListGames", waitingFor=each)
    ]
    assert summary["waitingFor"] == by_filter
    return by_filter


def test_between_two_hands_the_game_waits_for_the_people_who_may_deal(door, receiver):
    table = Seated(door, "PBPB", invite=True, turnNotices=True)
    assert waiting_for(door, table) == []
    view = table.play(until=lambda view: view["phase"] == "PHASE_PLAYING")
    assert waiting_for(door, table) == view["toAct"]
    view = table.play(until=lambda view: view["handsPlayed"])
    assert waiting_for(door, table) == [0, 2]
    assert not any("patienceDeadline" in seat for seat in view["seats"])

    ended = table.call("GetView")["version"]
    dealt = table.call("Deal", table.seats[0])["version"]

    def told():
        games = [notice["data"]["game"] for notice in receiver.taken(table.id, "game.turn")]
        return [(game["version"], game["toAct"], game["waitingFor"]) for game in games[-2:]]

    eventually(lambda: told() == [(ended, [], [0, 2]), (dealt, [0, 2], [0, 2])])


def test_a_directed_table_waits_for_no_player_between_hands_and_its_clock_does_not_deal(door):
    table = after_a_hand(door, directed=True, turnSeconds=600)
    assert waiting_for(door, table) == []
    assert "deadline" not in table.view()


def test_the_service_deals_each_hand_after_the_first(door):
    table = Seated(door, "PBBB", dealAfterSeconds=0)
    assert "deadline" not in table.view()
    assert table.view()["dealAfterSeconds"] == 0
    while not (reply := table.step())["view"]["handsPlayed"]:
        pass
    with table.watch(table.spectator, afterVersion=reply["version"]) as stream:
        change = next(stream)
    assert "dealt" in change["events"][0]
    assert "deadline" not in change["view"]


def test_the_deal_waits_for_its_own_time_and_not_the_turns(door):
    view = after_a_hand(door, dealAfterSeconds=3600, turnSeconds=600).view()
    left = datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["serverTime"])
    assert 3000 < left.total_seconds() < 3700


def test_the_deal_is_given_none_of_the_time_that_a_move_gets_for_bots_to_think(door):
    table = after_a_hand(door, dealAfterSeconds=2, turnSeconds=600)
    due = datetime.fromisoformat(table.admin("SetSeat", seat=1, bot="search")["view"]["deadline"])
    dealt = eventually(lambda: (view := table.view())["toAct"] and view)
    assert (datetime.fromisoformat(dealt["serverTime"]) - due).total_seconds() < 6


def test_it_stops_dealing_after_a_hand_in_which_no_person_moved(door):
    table = Seated(door, "PBBB", dealAfterSeconds=0)
    table.call("SetSeat", table.seats[0], bot="tactics")
    reply = table.call("Deal")
    assert (reply["view"]["handsPlayed"], "deadline" in reply["view"]) == (1, False)
    time.sleep(1)
    assert table.call("GetView")["version"] == reply["version"]


def test_the_end_of_each_hand_is_told_if_asked_for(door, receiver):
    table, silent = (Seated(door, "PBBB", maxHands=2, handNotices=asked) for asked in (True, False))
    silent.play()
    first = table.play(until=lambda view: view["handsPlayed"])["scoreLines"]
    last = table.play()["scoreLines"]
    eventually(lambda: len(receiver.taken(table.id, "hand.over")) == 2)
    assert [notice["data"]["hand"] for notice in receiver.taken(table.id, "hand.over")] == [
        {"number": 1, "scoreLines": first},
        {"number": 2, "scoreLines": last},
    ]
    receiver.first(silent.id, "game.over")
    assert not receiver.taken(silent.id, "hand.over")
