"""A packaged game gets all that a table gives ours."""

import json
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial

import numpy
import pytest
from google.protobuf.json_format import ParseDict

import cardwright
import cardwright_client
from cardwright_api.v1.view_pb2 import View
from cardwright_client.views import read_view
from tests.client.playing import address_of
from tests.packaged.conftest import package
from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, Rest, caught
from tests.support.games import on_path
from tests.support.hosting import Hosted, choose
from tests.support.players import Seated
from tests.support.servers import Server
from tests.support.stores import STORES, eventually

RING = {"CARDWRIGHT_SECRETS": "s" * 32}


@pytest.fixture(scope="module", params=STORES)
def replicas(request, tmp_path_factory, installed):
    """Two servers on one store. Only the first has the packages."""
    with STORES[request.param]() as store:
        flags = ("--store", store.new_url(), "--search-playouts", 300)
        with (
            Server(tmp_path_factory.mktemp("with"), *flags, env=installed | RING) as first,
            Server(tmp_path_factory.mktemp("without"), *flags, env=ADMIN_ENV | RING) as second,
            Grpc(first) as having,
            Rest(second) as lacking,
        ):
            yield having, lacking


@pytest.mark.parametrize(
    ("ruleset", "players", "options"),
    [("oh-hell", "PBB", {"cards": 2}), ("go-fish", "PB", {}), ("hiding", "PBBBBBBBBP", {})],
)
def test_a_stored_game_is_played_by_hints_to_a_result(replicas, ruleset, players, options):
    door = replicas[0]
    table = Seated(door, players, ruleset, options=options | {"players": len(players)})
    view = table.play()
    [result] = listed(door, "ListResults", gameId=table.id)
    assert result["ruleset"] == ruleset
    assert [player["place"] for player in result["players"]] == [s["place"] for s in view["seats"]]
    *_, checked = door.call("CheckRecord", record=table.call("GetRecord")["record"])["games"]
    assert checked["over"]
    with table.watch(table.seats[0], afterVersion=1) as stream:
        assert "dealt" in next(stream)["events"][0]


def test_a_replica_without_the_package_names_it_and_loses_nothing(replicas):
    having, lacking = replicas
    stored, carried = (
        Seated(having, "PPP", "go-fish", options={"players": 3}),
        Hosted(having, "kings"),
    )
    for table, ruleset in ((stored, "go-fish"), (carried, "kings")):
        refused = caught(table.call, "GetView", door=lacking)
        assert (refused.reason, refused.metadata) == ("GAME_UNREADABLE", {"ruleset": ruleset})
        assert ruleset in refused.message

    player = stored.ids[0]
    for filters in ({}, {"ruleset": "go-fish"}):
        [game] = listed(lacking, "ListGames", playerId=player, **filters)
        assert (game["gameId"], game["ruleset"]) == (stored.id, "go-fish")
    for _ in range(2):
        refused = caught(lacking.call, "ErasePlayer", headers=ADMIN, playerId=player)
        assert refused.metadata == {"game_id": stored.id, "ruleset": "go-fish"}
    having.call("ErasePlayer", headers=ADMIN, playerId=player)
    assert stored.view()["seats"][0]["playerId"] == ""
    lacking.call("ErasePlayer", headers=ADMIN, playerId=player)


def test_a_package_that_fails_to_load_stops_the_server_at_start(tmp_path):
    env = {"PYTHONPATH": str(package(tmp_path, "broken", "import no_such_module"))}
    server = Server(tmp_path / "data", env=env)
    with pytest.raises(RuntimeError):
        server.start()
    [line] = server.log_path.read_text().splitlines()
    assert line.startswith("Error: The package broken failed") and "no_such_module" in line
    assert server.process.returncode == 1


@pytest.mark.parametrize("ruleset", ["oh-hell", "go-fish", "hiding", "kings"])
def test_the_clock_moves_for_an_absent_seat(rest, ruleset):
    table = Hosted(rest, ruleset, stored=True, turnSeconds=1)
    with table.watch(table.spectator, afterVersion=table.call("Deal")["version"]) as stream:
        events = next(message["events"] for message in stream if message["events"])
    assert events[0]["moved"]["timedOut"]


def test_a_rivals_quick_changes_do_not_keep_out_a_move_that_bots_answer(tmp_path, installed):
    server = Server(tmp_path, env=installed)
    with server, Grpc(server) as door, ThreadPoolExecutor() as threads:
        table = Hosted(door, "oh-hell", stored=True, options={"players": 4})
        [seat] = table.call("Deal")["view"]["toAct"]
        for step in (1, 2):
            table.call("SetSeat", seat=(seat + step) % 4, bot="tactics")
        rival, bid = (seat + 3) % 4, choose(table.view(seat))
        move = threads.submit(table.call, "MakeMove", table.seats[seat], move=bid)
        while not move.done():
            table.seats[rival] = table.call("ResetSeat", table.seats[rival])["seatKey"]
            time.sleep(0.01)
    assert move.result()["view"]["toAct"] == [rival]


def test_a_list_shows_a_games_own_phase(rest):
    table = Seated(rest, "PPPP", "go-fish")
    table.admin("Deal")
    [game] = listed(rest, "ListGames", playerId=table.ids[0])
    assert (game["phase"], game["ownPhase"]) == ("PHASE_PLAYING", "asking")


@pytest.mark.parametrize("level", cardwright.LEVELS)
@pytest.mark.parametrize("ruleset", ["oh-hell", "hiding", "kings"])
def test_bots_of_each_level_play_a_hand(rest, ruleset, level):
    table = Hosted(rest, ruleset, options={"players": 3}, seats=[{"bot": level}] * 3, seed="bots")
    assert table.call("Deal")["view"]["handsPlayed"] == 1


def test_a_hand_is_reviewed_if_its_game_has_search(rest):
    table = Hosted(rest, "oh-hell", options={"cards": 3, "max_hands": 1}, seed="review")
    table.play_out()
    review = table.call("ReviewHand", seat=0)
    moves = [event["moved"]["move"] for event in review["events"] if "moved" in event]
    assert moves[0]["action"]["verb"] == "bid"
    assert review["choices"][-1]["move"] == moves[review["choices"][-1]["number"] - 1]

    table = Hosted(rest, "hiding")
    table.play_out()
    assert table.refusal("ReviewHand", seat=0) == "INVALID_ARGUMENT NO_SAMPLE"


def test_ten_seats_join_watch_and_keep_their_secrets(rest):
    table = Seated(rest, "P" * 10, "hiding", invite=True)
    with ExitStack() as open_streams:
        streams = [open_streams.enter_context(table.watch(key)) for key in table.seats]
        with table.watch(table.spectator, presence=True) as stream:
            eventually(lambda: next(stream).get("presence") == {"connected": [*range(10)]})
        [seat] = table.admin("Deal")["view"]["toAct"]
        [card, _] = table.call("GetView", table.seats[seat])["view"]["hand"]
        table.move(seat, f"hide {card}")
        for watcher, stream in enumerate(streams):
            told = next(m for m in stream if any("moved" in event for event in m["events"]))
            assert (f'"{card}"' in json.dumps(told)) == (watcher == seat)
            assert told["events"][0]["moved"]["move"]["action"]["verb"] == "hide"


@pytest.mark.parametrize("ruleset", ["oh-hell", "go-fish", "hiding", "kings"])
def test_a_served_view_is_the_librarys_view(rest, example_games, own_games, ruleset):
    with on_path(own_games):
        table = Hosted(rest, ruleset, seed="4", maxHands=1)
        game = cardwright.new_game(ruleset, seed="4", max_hands=1)
        table.call("Deal")
        game.deal()
        while game.to_act and game.turn(0) < 10:
            seat = game.to_act[0]
            served = table.call("GetView", table.seats[seat], history=True)["view"]
            assert read_view(ParseDict(served, View())) == game.view(seat)
            move = cardwright.suggest(game.view(seat), "random").move
            table.move(seat, str(move))
            game.apply(seat, move)


@pytest.mark.parametrize("scheme", ["grpc", "http"])
def test_the_python_client_plays_a_packaged_game(server, scheme):
    with cardwright_client.connect(address_of(server, scheme)) as client:
        table = client.create_game("oh-hell", players=numpy.int64(3), cards=1)
        view = table.deal().view
        assert dict(view.options) == {"players": 3, "cards": 1}
        while view.to_act:
            seat = view.to_act[0]
            view = table.move(seat, table.view(seat).legal_moves[0]).view
        assert view.winners

        view = client.create_game("hiding", options={"hints": True}, hints=False).view()
        assert (view.options["hints"], view.hints) == (True, False)
        with pytest.raises(cardwright_client.CardwrightError, match="given twice"):
            client.create_game("oh-hell", players=3, options={"players": 4})
        assert client.create_game("hearts", board=True).view().board.piles


def test_a_caller_who_has_spent_their_rate_limit_cannot_make_a_bot_play_at_random(
    tmp_path, installed
):
    with Server(tmp_path, "--rate-limit", 2, env=installed) as server, Grpc(server) as door:
        tables = [Hosted(door, "oh-hell", seats=[{"bot": "tactics"}, {}, {}, {}]) for _ in range(3)]
        for table in tables[:2]:
            table.call("Deal")
        assert tables[2].refusal("Deal") == "RESOURCE_EXHAUSTED RATE_LIMITED"


def test_hints_that_fill_a_games_share_of_the_pool_keep_out_no_move(rest):
    table = Hosted(rest, "oh-hell", stored=True, seats=[{}, *[{"bot": "tactics"}] * 3])
    table.call("Deal")
    hint, move = partial(table.call, "GetHint", seat=0, level="search"), table.view(0)["legalMoves"]
    with ThreadPoolExecutor(5) as callers:
        refused = next(as_completed([callers.submit(hint) for _ in range(5)])).exception()
        assert refused.reason == "OVERLOADED"
        assert table.call("MakeMove", seat=0, move=move[0])["version"] == 3


def test_a_player_who_abandons_searches_does_not_keep_out_the_clock(server):
    with Grpc(server) as door:
        seats = [{}, *[{"bot": "novice"}] * 3]
        table = Hosted(door, "oh-hell", stored=True, seats=seats, turnSeconds=2)
        dealt = table.call("Deal")["version"]

        def pester():
            for _ in range(4):
                door.abandon("SetSeat", table.seats[0], gameId=table.id, bot="search")
            return table.call("GetView")["version"] > dealt

        eventually(pester, 60)
        with table.watch(table.host, afterVersion=dealt) as stream:
            assert next(stream)["events"][0]["moved"]["timedOut"]
        table.call("DeleteGame")
    assert not [line for line in server.log_lines() if line["event"] == "clock_delayed"]


def test_a_preview_that_replays_much_counts_against_the_rate_limit(tmp_path, installed):
    def after(ruleset, moves):
        table = Hosted(door, ruleset, seed="1")
        table.call("Deal")
        for _ in range(moves):
            seat = table.view()["toAct"][0]
            table.call("MakeMove", table.seats[seat], move=table.view(seat)["legalMoves"][-1])
        return table

    def preview(table):
        """Of a card that is not held."""
        seat = table.view()["toAct"][0]
        card = table.view((seat + 1) % len(table.seats))["hand"][0]
        return table.refusal("PreviewPlay", table.seats[seat], move={"text": card}).split()[1]

    with Server(tmp_path, "--rate-limit", 2, env=installed) as server, Grpc(server) as door:
        packaged, long, short = after("oh-hell", 4), after("makao", 200), after("makao", 0)
        assert [preview(packaged), preview(long)] == ["CARD_NOT_HELD"] * 2
        assert [preview(packaged), preview(long)] == ["RATE_LIMITED"] * 2
        assert preview(short) == "CARD_NOT_HELD"
