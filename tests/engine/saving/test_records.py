import hashlib
import io
import json
from pathlib import Path

import pytest

import cardwright
from cardwright import BadInput, IllegalMove, check_record
from tests.support.table import dealt, error_of, makao, play, play_out

PLAYED_ELSEWHERE = Path(__file__).resolve().parents[4] / "shared" / "records"


def finished(ruleset="hearts", hands=1, **options):
    game = cardwright.new_game(ruleset, seed=5, **options)
    for _ in range(hands):
        game.deal()
        play_out(game)
    return game


@pytest.fixture
def record():
    return finished().record()


@pytest.fixture
def hand(record):
    return record["hands"][0]


@pytest.fixture
def reshuffled():
    """The record of a Makao hand whose discards were shuffled back."""
    record = finished("makao-london", players=8, decks=1).record()
    assert len(record["hands"][0]["restocks"][0]) > 2
    return record


def fault(record, kind=IllegalMove):
    error = error_of(check_record, record)
    assert type(error) is kind
    return error.reason


def without_seed(record):
    hand = record["hands"][0]
    del hand["seed"], hand["commitment"]
    return hand


# Making a record


def test_there_is_no_record_until_a_hand_is_finished():
    for game in (cardwright.new_game("hearts"), dealt("hearts", hands_played=2)):
        assert error_of(game.record).reason == "NO_RECORD"


def test_a_record_holds_the_deal_the_moves_and_the_totals():
    game = makao("6H", "8C", variant="london", stock="QS", scores=[0, 495])
    play(game, "6h makao")
    assert game.record() == {
        "version": 1,
        "ruleset": "makao-london",
        "options": {"players": 2},
        "resume": {"scores": [0, 495]},
        "hands": [
            {
                "deal": [["6H"], ["8C"]],
                "stock": ["9H", "QS"],
                "moves": [[0, "6H makao"]],
                "totals": [0, 500],
            }
        ],
        "over": True,
    }


def test_during_a_hand_the_record_is_still_that_of_the_last_one():
    game = finished(hands=2)
    record = game.record()
    game.deal()
    assert game.record() == cardwright.load_game(game.dump()).record() == record


def test_the_record_of_a_later_hand_replays_on_its_own():
    game = finished("spades-standard", hands=3, bags=[4, 7, 4, 7])
    (checked,) = check_record(game.record())
    assert (checked.score.totals, checked.score.bags) == (game.score().totals, game.score().bags)
    assert (checked.ruleset, checked.over, checked.verified_deals) == ("spades-standard", False, 1)


# Games that do not hold


def test_an_illegal_move_is_named_by_game_hand_move_and_reason(record, hand):
    sound = json.dumps(record)
    hand["moves"][5][0] = hand["moves"][4][0]
    error = error_of(check_record, [sound, json.dumps(record)])
    assert (type(error), error.reason) == (IllegalMove, "NOT_YOUR_TURN")
    assert [error.details[name] for name in ("game", "hand", "move")] == ["2", "1", "6"]
    assert str(error).startswith("Game 2, hand 1, move 6: ")


def test_a_wrong_total_is_found(record, hand):
    hand["totals"][0] += 1
    assert fault(record) == "WRONG_TOTAL"


def test_an_unfinished_last_hand_holds_only_without_totals(record, hand):
    hand["moves"].pop()
    hand["totals"] = [0, 0, 0, 0]
    assert fault(record) == "WRONG_TOTAL"
    del hand["totals"]
    assert check_record(record)[0].score.hands == ()
    record["hands"].append(hand)
    assert fault(record) == "WRONG_PHASE"


def test_a_wrong_claim_about_the_end_is_found(record):
    assert fault(record | {"over": True}) == "WRONG_ENDING"
    assert fault(finished(max_hands=1).record() | {"over": False}) == "WRONG_ENDING"


@pytest.mark.parametrize(("name", "value"), [("commitment", "0" * 64), ("seed", "1"), ("seed", "")])
def test_a_commitment_that_is_not_the_seeds_is_found(record, hand, name, value):
    hand[name] = value
    assert fault(record) == "WRONG_COMMITMENT"


def test_cards_that_the_seed_did_not_deal_are_found(record, hand):
    hand.update(seed="1", commitment=hashlib.sha256(b"1").hexdigest())
    assert fault(record) == "WRONG_DEAL"


def test_a_stock_that_the_seed_did_not_deal_is_found(reshuffled):
    reshuffled["hands"][0]["stock"].reverse()
    assert fault(reshuffled) == "WRONG_DEAL"


def test_a_deal_counts_as_verified_only_with_both_seed_and_commitment(record, hand):
    del hand["commitment"]
    assert check_record(record)[0].verified_deals == 0


def test_a_reshuffled_hand_replays_from_its_seed_or_from_its_restocks(reshuffled):
    (whole,) = check_record(reshuffled)
    hand = reshuffled["hands"][0]
    restocks = hand.pop("restocks")
    assert check_record(reshuffled) == [whole]
    without_seed(reshuffled)["restocks"] = restocks
    assert check_record(reshuffled) == [whole._replace(verified_deals=0)]


def test_a_restock_that_the_seed_did_not_shuffle_is_found(reshuffled):
    reshuffled["hands"][0]["restocks"][0].reverse()
    assert fault(reshuffled) == "WRONG_RESTOCK"


def test_a_restock_that_is_not_the_discards_is_found(reshuffled):
    without_seed(reshuffled)["restocks"][0].pop()
    assert fault(reshuffled) == "WRONG_RESTOCK"


def test_a_restock_that_never_happened_is_found(reshuffled):
    without_seed(reshuffled)["restocks"].append(["2C"])
    assert fault(reshuffled) == "WRONG_RESTOCK"


# Forms of a record


@pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda games: "\n".join(map(json.dumps, games)), id="JSON Lines"),
        pytest.param(
            lambda games: "\ufeff" + "\r\n\r\n".join(map(json.dumps, games)) + "\r\n",
            id="a byte-order mark, CRLF and empty lines",
        ),
        pytest.param(json.dumps, id="an array"),
        pytest.param(lambda games: json.dumps(games, indent=2), id="a pretty-printed array"),
        pytest.param(lambda games: io.StringIO(json.dumps(games, indent=2)), id="an open file"),
        pytest.param(list, id="a list of games"),
    ],
)
def test_several_games_are_read_in_any_form(write):
    games = [finished(), finished("spades")]
    checked = check_record(write([game.record() for game in games]))
    assert [game.score for game in checked] == [game.score() for game in games]


@pytest.mark.parametrize("indent", [None, 2])
def test_one_game_is_read_plain_or_pretty_printed(record, indent):
    assert check_record(json.dumps(record, indent=indent)) == check_record(record)


def test_a_record_may_spell_cards_any_way_and_add_fields(record, hand):
    expected = check_record(record)
    hand["deal"] = [[card.replace("T", "10").lower() for card in held] for held in hand["deal"]]
    hand["moves"][4][1] = "♣2"
    assert check_record(record | {"played_at": "home"}) == expected


def test_json_lines_are_checked_as_they_are_read(record):
    lines = iter([json.dumps(record | {"over": True}), "unread"])
    assert (fault(lines), list(lines)) == ("WRONG_ENDING", ["unread"])


@pytest.mark.parametrize(
    "text",
    [
        *("", "\n\n", "[]", "{}", "7", "null", "hello", '{"ruleset": "hearts",', "[[]]"),
        *(None, 7, b"{}", [b"{}"], []),
        pytest.param("[" * 100_000, id="endless nesting"),
        pytest.param("9" * 5000, id="an endless number"),
    ],
)
def test_what_is_no_record_is_bad_input(text):
    assert fault(text, BadInput) == "BAD_RECORD"


def test_a_broken_line_is_named(record):
    assert error_of(check_record, [json.dumps(record), "", '{"ruleset"']).details == {"line": "3"}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "BAD_RECORD"),
        ({"ruleset": None}, "BAD_RECORD"),
        ({"ruleset": "bridge"}, "BAD_OPTION"),
        ({"options": ["passing"]}, "BAD_RECORD"),
        ({"options": {"seed": 1}}, "BAD_OPTION"),
        ({"resume": {"moon": "add"}}, "BAD_RECORD"),
        ({"hands": []}, "BAD_RECORD"),
        ({"hands": ["2C"]}, "BAD_RECORD"),
        ({"over": "yes"}, "BAD_RECORD"),
    ],
)
def test_a_malformed_game_is_bad_input(record, change, reason):
    assert fault(record | change, BadInput) == reason


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"deal": None}, "BAD_RECORD"),
        ({"deal": [["2C"]] * 4}, "BAD_DEAL"),
        ({"moves": None}, "BAD_RECORD"),
        ({"moves": ["2C"]}, "BAD_RECORD"),
        ({"moves": [[9, "2C"]]}, "BAD_SEAT"),
        ({"moves": [[0, 2]]}, "BAD_MOVE"),
        ({"totals": ["0"]}, "BAD_RECORD"),
        ({"seed": 5}, "BAD_RECORD"),
    ],
)
def test_a_malformed_hand_is_bad_input(record, hand, change, reason):
    hand.update(change)
    assert fault(record, BadInput) == reason


# Games played by other programs


@pytest.mark.skipif(
    not PLAYED_ELSEWHERE.is_dir(),
    reason="the games in ../shared/records are not beside the checkout",
)
@pytest.mark.parametrize(
    ("name", "hands"), [("hearts-matches", 24), ("hearts-passing", 26), ("spades", 2)]
)
def test_games_played_elsewhere_replay_to_their_totals(name, hands):
    lines = (PLAYED_ELSEWHERE / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    records = list(map(json.loads, lines))
    assert [game.score for game in check_record(lines)] == list(map(replayed, records))
    assert sum(len(record["hands"]) for record in records) == hands


def replayed(record):
    game = cardwright.new_game(record["ruleset"], **record["options"], **record.get("resume", {}))
    for hand in record["hands"]:
        game.deal(hand["deal"])
        for seat, move in hand["moves"]:
            game.apply(seat, move)
        if "totals" in hand:
            assert list(game.score().totals) == hand["totals"]
    if "over" in record:
        assert (game.phase == "over") == record["over"]
    return game.score()
