"""Whole games through each door."""

import json
import random
from pathlib import Path

import pytest

from cardwright import RULESETS
from tests.support.doors import DOORS
from tests.support.hosting import BOT, Hosted, choose
from tests.support.servers import Server

PUBLIC_RECORDS = Path(__file__).parents[3] / "shared" / "records"
RING = {"CARDWRIGHT_SECRETS": "s" * 32}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_caller_with_no_rules_plays_a_whole_game_from_its_views(door, ruleset):
    chance = random.Random(ruleset)
    table = Hosted(door, ruleset, seed="whole", maxHands=3)
    views = table.call("Deal", revealAll=True)["bySeat"]
    while (public := views[0]["view"])["phase"] != "PHASE_OVER":
        if public["phase"] == "PHASE_WAITING":
            reply = table.call("Deal", revealAll=True)
        else:
            seat = chance.choice(public["toAct"])
            move = choose(views[seat]["view"], chance)
            reply = table.call("MakeMove", seat=seat, move=move, revealAll=True)
        views = reply["bySeat"]

    score = table.call("GetScore", table.spectator)["score"]
    assert reply["events"][-1]["gameOver"]["winners"] == score["winners"] == public["winners"]
    assert [seat["total"] for seat in public["seats"]] == score["totals"]
    [checked] = door.call("CheckRecord", record=table.call("GetRecord")["record"])["games"]
    assert (checked["score"]["places"], checked["verifiedDeals"]) == (score["places"], 1)


@pytest.mark.parametrize(
    ("door", "name"),
    [("grpc", "hearts-matches"), ("socket", "hearts-passing"), ("rest", "spades")],
    indirect=["door"],
)
def test_games_played_elsewhere_replay_to_their_totals(door, name):
    if not PUBLIC_RECORDS.is_dir():
        pytest.skip("The public records are not beside this checkout.")
    for line in (PUBLIC_RECORDS / f"{name}.jsonl").read_text().splitlines():
        game = json.loads(line)
        options = {RULESETS[game["ruleset"]].game: game["options"]}
        table = Hosted(door, game["ruleset"], resume=game.get("resume"), **options)
        for hand in game["hands"]:
            table.call("Deal", hands=[{"cards": cards} for cards in hand["deal"]])
            for seat, move in hand["moves"]:
                reply = table.move(seat, move)
            if "totals" in hand:
                assert table.call("GetScore")["score"]["totals"] == hand["totals"]
        assert (reply["view"]["phase"] == "PHASE_OVER") == game.get("over", False)


def test_one_game_alternates_between_two_servers_that_share_only_the_ring(tmp_path):
    with (
        Server(tmp_path / "a", env=RING) as first,
        Server(tmp_path / "b", env=RING) as second,
        DOORS["grpc"](first) as one,
        DOORS["rest"](second) as other,
    ):
        table = Hosted(one, seed="two", hearts={"targetScore": 30})
        version = 1
        while table.view()["phase"] != "PHASE_OVER":
            version += 1
            assert table.step(door=other if version % 2 else one)["version"] == version
        assert max(table.call("GetScore", door=other)["score"]["totals"]) >= 30


@pytest.mark.parametrize("jack", [False, True])
def test_a_sealed_hearts_state_stays_within_2048_characters_to_100(grpc_door, jack):
    seats = [{"name": "n" * 32, "playerId": "i" * 36} | (BOT if seat else {}) for seat in range(4)]
    table = Hosted(grpc_door, seed="size", seats=seats, hearts={"jackOfDiamonds": jack})
    sizes = []
    while table.step()["view"]["phase"] != "PHASE_OVER":
        sizes.append(len(table.state))
    assert max(table.call("GetScore")["score"]["totals"]) >= 100
    assert max(sizes) <= 2048


def test_a_state_stays_within_48_kib_through_the_longest_hand_of_makao(grpc_door):
    """Two seats lay their largest sets and take every attack, but never go out."""
    table = Hosted(grpc_door, "makao-plawno", seed="long", makao={"players": 2, "decks": 2})
    views = table.call("Deal", revealAll=True)["bySeat"]
    sizes = []
    while seats := views[0]["view"]["toAct"]:
        view = views[seats[0]]["view"]
        move = next(move for move in view["legalMoves"] if move["text"] in ("draw", "end"))
        plays = [move["play"]["cards"] for move in view["legalMoves"] if "play" in move]
        if view["makao"]["stockCount"] < 40 and len(view["hand"]) > 12:
            for cards in sorted((group["cards"] for group in view["sets"]), key=len):
                if first := next((card for card in cards if [card] in plays), None):
                    cards.remove(first)
                    move = {"play": {"cards": [first, *cards]}}
        views = table.call("MakeMove", seat=seats[0], move=move, revealAll=True)["bySeat"]
        sizes.append(len(table.state))
    assert len(sizes) == 2000
    assert 16 * 1024 < max(sizes) <= 48 * 1024
