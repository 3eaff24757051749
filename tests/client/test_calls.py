"""Each call of the contract, made by the client over each transport."""

import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardwright
import cardwright_client
from cardwright_api.v1.view_pb2 import PHASE_PLAYING, PHASE_WAITING
from tests.client.playing import AGAINST_BOTS, BOT, finish, refused

MANUAL = Path(__file__).parents[2] / "docs/python-client.md"


def test_the_manuals_examples_run(address, admin_key):
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {"admin_key": admin_key}
    exec("\n".join(examples).replace("grpc://127.0.0.1:50051", address), names)
    assert names["update"].view.seats[1].name == "South"


def test_a_first_move_takes_three_lines(address):
    bot = {"bot": "tactics"}
    table = cardwright_client.connect(address).create_game(
        "hearts", seats=[{}, bot, bot, bot], passing=False
    )
    table.deal()
    table.move(0, table.view(0).legal_moves[0])
    assert table.score().totals == [0, 0, 0, 0]
    assert (len(table.view(0).hand), table.version) == (12, 3)


@pytest.mark.parametrize("ruleset", ["hearts", "spades-auction", "makao-london"])
def test_a_carried_game_is_finished_checked_and_begun_again(client, ruleset):
    table = client.create_game(ruleset, seats=AGAINST_BOTS, seed=3, max_hands=1)
    winners = finish(table).winners
    [checked] = client.check_record(table.record())
    assert checked.score == table.score()
    assert checked.score.winners == winners
    assert table.rematch().view.phase == PHASE_WAITING


def test_options_and_a_resumed_score_go_by_keyword(client):
    table = client.create_game(
        "spades-standard",
        blind_nil="never",
        losing_score=-200,
        must_break_trump=False,
        scores=(10, 20, 10, 20),
        bags=(1, 2, 1, 2),
        hands_played=3,
    )
    view = table.view()
    options = view.spades.options
    assert (options.blind_nil, options.losing_score) == ("never", -200)
    assert not options.must_break_trump
    assert (view.hands_played, view.seats[1].total, view.seats[1].bags) == (3, 20, 2)


@pytest.mark.parametrize(
    ("ruleset", "arguments", "named"),
    [
        ("poker", {"passing": False}, "poker"),
        ("hearts", {"jokers": True}, "jokers"),
        ("hearts", {"passing": "no"}, "passing"),
        ("hearts", {"players": 9}, "players"),
        ("hearts", {"target_score": 2**40}, "target_score"),
        ("hearts", {"seats": [{"robot": "yes"}]}, "robot"),
    ],
)
def test_a_bad_option_is_refused_by_name(client, ruleset, arguments, named):
    with refused("BAD_OPTION", "INVALID_ARGUMENT") as caught:
        client.create_game(ruleset, **arguments)
    assert named in caught.value.message


def test_the_rulesets_are_those_of_the_library(client):
    listing = client.list_rulesets()
    assert [ruleset.id for ruleset in listing.rulesets] == list(cardwright.RULESETS)


def test_a_given_deal_is_played_with_cards_as_text(client):
    table = client.create_game("makao", players=2)
    table.deal(["3H 3S 9C", ["5D", "6D"]], "7H 8C 8D 8S 9D 9S TC")
    change = table.play(0, "3H 3S", reveal_all=True)
    assert change.view.makao.amount == 6
    assert [update.view.hand for update in change.by_seat] == [["9C"], ["5D", "6D"]]
    assert [view.hand for view in table.views()] == [["9C"], ["5D", "6D"]]


def test_nil_and_blind_nil_are_bids(client):
    table = client.create_game("spades")
    table.deal()
    table.bid(0, blind=True)
    table.move(1, "look")
    bids = [seat.bid for seat in table.bid(1, 0).view.spades.seats]
    assert [(bid.HasField("tricks"), bid.blind) for bid in bids[1:3]] == [
        (True, False),
        (False, False),
    ]
    assert bids[0].blind


def test_a_hint_can_be_played_and_a_bot_can_take_the_seat(client):
    table = client.create_game("hearts", seats=AGAINST_BOTS)
    table.deal()
    assert table.move(0, table.hint(0).move).view.phase == PHASE_PLAYING
    assert table.set_seat(0, "random").view.hands_played == 1


def test_an_illegal_move_carries_the_librarys_reason_and_changes_nothing(client):
    game = cardwright.new_game("hearts", seed=7, passing=False)
    table = client.create_game("hearts", seed=7, passing=False)
    game.deal()
    table.deal()
    [leader] = game.to_act
    card = game.view(leader).hand[-1]
    with pytest.raises(cardwright.IllegalMove) as expected:
        game.apply(leader, card)
    with refused(expected.value.reason, "FAILED_PRECONDITION") as caught:
        table.move(leader, card)
    assert caught.value.message == expected.value.message
    assert caught.value.details == expected.value.details
    assert table.move(leader, "2C").version == 3


def test_a_move_for_an_earlier_turn_is_stale(client):
    table = client.create_game("hearts", seats=AGAINST_BOTS, passing=False)
    view = table.deal(seat=0).view
    later = table.move(0, view.legal_moves[0], if_turn=view.turn).view
    with refused("STALE_TURN", "ABORTED"):
        table.move(0, later.legal_moves[0], if_turn=view.turn)


def test_threads_that_share_a_carried_table_lose_no_move(client):
    table = client.create_game("hearts")
    table.deal()
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda view: table.pass_cards(view.seat, view.hand[:3]), table.views()))
    assert table.view().phase == PHASE_PLAYING


def test_a_seats_key_sees_its_own_hand_only(client):
    host = client.create_game("hearts", stored=True)
    host.deal()
    table = client.table(host.game_id, host.keys.seats[2])
    assert table.view().hand == host.view(2).hand
    with refused(status="PERMISSION_DENIED"):
        table.view(1)


def test_invited_players_each_get_a_seat(client):
    host = client.create_game("makao", players=2, stored=True, invite=True)
    creator = host.join("North", seat=1)
    guest = client.table(host.game_id, host.keys.invite).join("South")
    assert (creator.seat, guest.seat) == (1, 0)
    assert len(guest.deal().view.hand) == 5
    assert [seat.name for seat in creator.view().seats] == ["South", "North"]


def test_a_win_reaches_the_leaderboard_and_the_game_can_be_deleted(client):
    players = [str(uuid.uuid4()), str(uuid.uuid4())]
    seats = [{"player_id": player} for player in players]
    table = client.create_game("makao", players=2, seats=seats, stored=True)
    view = table.deal().view
    while view.to_act:
        view = table.move(view.to_act[0], table.hint(view.to_act[0]).move).view
    points = {entry.player_id: entry.points for entry in client.leaderboard(1000)}
    assert points[players[view.winners[0]]] == 10

    table.delete()
    table.delete()
    with refused(status="NOT_FOUND"):
        table.view()


def test_a_stored_games_record_has_every_hand(client):
    table = client.create_game("hearts", seats=[BOT] * 4, stored=True)
    for _ in range(3):
        table.deal()
    checked = client.check_record(table.record())
    assert [hand.score.hands[0] for hand in checked] == list(table.score().hands)


@pytest.mark.parametrize("stored", [False, True])
def test_a_saved_table_plays_on_in_another_client(client, shared_server, stored):
    table = client.create_game("hearts", seats=AGAINST_BOTS, stored=stored, passing=False)
    view = table.deal(seat=0).view
    with cardwright_client.connect(shared_server.http) as other:
        restored = other.restore(table.save())
        assert (restored.keys, restored.version) == (table.keys, 2)
        assert len(restored.move(0, view.legal_moves[0]).view.hand) == 12


def test_no_key_shows_in_a_repr(client):
    table = client.create_game("hearts")
    shown = repr([client, table, table.keys, table.deal(), table.watch()])
    assert table.game_id in shown
    for secret in (table.key, table.state, table.keys.spectator, *table.keys.seats):
        assert secret not in shown


def test_a_table_gives_its_rules_a_hands_history_and_its_review(client):
    options = {"seed": 1, "max_hands": 1, "moon": "auto", "sun": True}
    table = client.create_game("hearts", seats=AGAINST_BOTS, **options)
    expected = cardwright.new_game("hearts", **options).describe()
    assert [rule.text for rule in table.rules()] == [rule.text for rule in expected]
    table.deal()
    assert table.view(0, history=True).history[0].HasField("dealt")
    finish(table)
    assert table.review(0).choices[0].HasField("best")
