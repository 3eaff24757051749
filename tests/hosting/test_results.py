"""How games end, and whose wins count."""

import pytest

from tests.support.hosting import kinds
from tests.support.players import Friends, Seated, column, under_way, wins


def test_a_played_game_has_a_result_that_a_rematch_keeps(door):
    table = Seated(door, "PPPP", "spades-standard", maxHands=1)
    assert "lastResult" not in table.view()
    view, result = table.play(), table.result()
    assert (result["gameId"], result["number"], result["ending"]) == (table.id, 1, "ENDING_PLAYED")
    assert column(result, "playerId") == table.ids
    assert column(result, "moves") == column(result, "seatMoves") == [14] * 4
    for name in ("name", "side", "total", "place"):
        assert column(result, name) == [seat[name] for seat in view["seats"]]
    assert result["counted"] is not view["draw"]
    winners = [seat for seat, player in enumerate(table.ids) if player in wins(door)]
    assert winners == ([] if view["draw"] else view["winners"])
    reply = table.call("Rematch", table.seats[0])
    assert (kinds(reply["events"]), reply["view"]["lastResult"]) == (["rematched"], result)
    table.call("Deal"), table.leave(0), table.leave(2)
    assert (table.result()["number"], table.result()["players"][0]["moves"]) == (2, 0)


def test_the_last_side_that_has_not_forfeited_wins(door):
    table = under_way(door, "PPPP", "spades-standard", invite=True)
    assert table.leave(0)["view"]["phase"] != "PHASE_OVER"
    assert table.leave(1)["view"]["phase"] != "PHASE_OVER"
    reply = table.leave(2)
    assert reply["events"][-1]["gameOver"]["winners"] == reply["view"]["winners"] == [1, 3]
    result = table.result()
    assert (result["ending"], result["counted"]) == ("ENDING_FORFEIT", True)
    assert column(result, "forfeited") == [True, True, True, False]
    assert [player in wins(door) for player in table.ids] == [False, False, False, True]
    assert column(result, "place") == [3, 2, 3, 1]
    table.leave(3)
    assert table.view()["seats"][3]["open"]
    assert table.result() == result


@pytest.mark.parametrize("forfeits", [True, False])
def test_a_game_that_its_last_person_leaves_has_no_winner(door, forfeits):
    table = under_way(door, "PBBB", "hearts")
    view = (table.leave(0) if forfeits else table.admin("LeaveSeat", seat=0))["view"]
    assert (view["phase"], view["winners"], view["draw"]) == ("PHASE_OVER", [], False)
    result = table.result()
    assert (result["ending"], result["counted"]) == ("ENDING_ABANDONED", forfeits)
    assert column(result, "forfeited") == [forfeits, False, False, False]
    assert column(result, "place") == [0] * 4


def test_one_who_resigns_while_ahead_is_placed_last_and_the_others_close_up(door):
    table = Seated(door, maxHands=2)
    totals = [seat["total"] for seat in table.play(lambda view: view["handsPlayed"])["seats"]]
    leader = totals.index(min(totals))
    table.leave(leader)
    seats, result = table.play()["seats"], table.result()
    stayed = {seat: shown["total"] for seat, shown in enumerate(seats) if seat != leader}
    assert column(result, "place") == [
        1 + sum(total < stayed.get(seat, 1000) for total in stayed.values()) for seat in range(4)
    ]
    assert result["counted"]
    first = [table.ids[seat] for seat in stayed if result["players"][seat]["place"] == 1]
    assert [each for each in table.ids if each in wins(door)] == (first if len(first) == 1 else [])


def test_one_who_resigns_is_placed_after_a_partner_whose_side_wins(door):
    table = under_way(door, "PPPP", "spades-standard")
    table.leave(0), table.leave(1), table.leave(3)
    assert column(table.result(), "place") == [2, 3, 1, 3]


def test_a_person_for_whom_a_bot_stands_in_is_still_in_the_game(door):
    table = under_way(door, "PPBB", "hearts")
    table.call("SetSeat", table.seats[1], bot="tactics")
    assert table.leave(0)["view"]["phase"] == "PHASE_WAITING"


def test_one_who_has_gone_out_leaves_without_forfeit_and_the_bots_finish(door):
    table = Seated(door, "PPB", "makao")
    hands = [["9H"], ["5C", "6C", "7C"], ["5D", "6D", "7D", "8D"]]
    table.call("Deal", hands=[{"cards": cards} for cards in hands], stock=["8H", "TS", "9S", "8S"])
    table.move(0, "9H")
    table.leave(0), table.leave(1)
    result = table.result()
    assert (result["ending"], result["players"][0]["place"]) == ("ENDING_PLAYED", 1)
    assert column(result, "forfeited") == [False, True, False]
    assert column(result, "playerId")[:2] == table.ids[:2]


@pytest.mark.parametrize(("hands", "forfeited"), [(1, False), (2, True)])
def test_the_last_card_of_a_hand_spares_a_forfeit_only_in_the_last_hand(door, hands, forfeited):
    table = Seated(door, maxHands=hands)
    view = table.play(lambda view: sum(seat["cardCount"] for seat in view["seats"]) == 3)
    leaver = [seat["cardCount"] for seat in view["seats"]].index(0)
    table.leave(leaver)
    table.play()
    assert table.result()["players"][leaver]["forfeited"] is forfeited


@pytest.mark.parametrize(("remover", "counted"), [("host", False), ("admin", True)])
def test_a_game_from_which_an_invite_tables_host_removed_a_player_is_not_counted(
    door, remover, counted
):
    table = under_way(door, "PPPP", "spades-standard", Friends)
    (table.call if remover == "host" else table.admin)("LeaveSeat", seat=3)
    table.leave(0), table.leave(2)
    assert table.result()["counted"] is table.view()["counted"] is counted


def test_an_arranged_game_is_not_counted(door):
    table = under_way(door, "PPPP", "spades-standard", seed="chosen")
    table.leave(0), table.leave(2)
    assert not table.result()["counted"]
    assert table.ids[1] not in wins(door)


def test_a_win_goes_to_whoever_made_most_of_the_seats_moves(door):
    table = Seated(door, "PPPP", "spades-standard")
    table.call("SetSeat", seat=3, bot="tactics")
    table.play(lambda view: view["seats"][1]["cardCount"] == 10)
    table.touch(1, playerId="latecomer"), table.touch(1, playerId="later still", name="L")
    table.call("SetSeat", seat=1, bot="tactics"), table.call("SetSeat", seat=3, bot="")
    table.leave(0), table.leave(2)
    players = [player for player in table.result()["players"] if player["side"] == 1]
    assert [(p["playerId"], p["bot"], p["place"], p["moves"]) for p in players] == [
        (table.ids[1], "", 1, 4),
        ("later still", "tactics", 1, 0),
        (table.ids[3], "", 1, 0),
    ]
    assert {table.ids[1], "later still", table.ids[3]} & wins(door).keys() == {table.ids[1]}


def test_someone_who_returns_has_one_entry_and_a_forfeit_stands(door):
    table = under_way(door, "PPPP", "spades-standard")
    table.leave(1)
    table.touch(1, playerId="substitute"), table.touch(1, playerId=table.ids[1])
    assert table.leave(3)["view"]["phase"] != "PHASE_OVER"
    table.leave(0), table.leave(2)
    [entry] = [player for player in table.result()["players"] if player["seat"] == 1]
    assert (entry["playerId"], entry["moves"], entry["forfeited"]) == (table.ids[1], 1, True)
    assert table.ids[1] not in wins(door)


def test_a_clocks_move_is_not_the_players(door):
    table = Seated(door, "PP", "makao", turnSeconds=1)
    with table.watch(table.spectator) as stream:
        stream.until(table.call("Deal")["version"] + 1)
    table.leave(1)
    winner = table.result()["players"][0]
    assert (winner["place"], winner["moves"], winner["seatMoves"] > 0) == (1, 0, True)
    assert table.ids[0] not in wins(door)


def test_one_who_left_an_earlier_game_is_not_in_the_next_result(door):
    table = under_way(door, "PPPP", "spades-standard")
    table.leave(0), table.leave(2)
    table.call("Rematch"), table.call("Deal"), table.leave(1), table.leave(3)
    assert column(table.result(), "playerId") == ["", table.ids[1], "", table.ids[3]]
