"""`cardwright check`."""

import json
import tracemalloc

import pytest
from click.testing import CliRunner

import cardwright
from cardwright_service.cli import main
from tests.support.table import play_out


@pytest.fixture(scope="module")
def line():
    game = cardwright.new_game("hearts", passing=False, max_hands=1)
    game.deal([[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"])
    while game.to_act:
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    return json.dumps(game.record())


@pytest.fixture
def check(tmp_path):
    def run(*contents):
        paths = [tmp_path / f"{number}.jsonl" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, ["check", *map(str, paths)])

    return run


@pytest.mark.parametrize(
    "saved",
    [
        lambda line: f"{line}\n{line}",
        lambda line: f"\r\n{line}\r\n \r\n{line}\r\n\r\n",
        lambda line: f"{line}\r{line}\r",
        lambda line: f"{line}\n".encode("utf-8-sig") * 2,
        lambda line: f"{line}\r\n{line}\r\n".encode("utf-16"),
        lambda line: f"{line}\n{line}".encode("utf-16-be"),
        lambda line: f"[{line}, {line}]",
        lambda line: json.dumps([json.loads(line, parse_int=float)] * 2),
        lambda line: json.dumps([json.loads(line)] * 2, indent=2),
        lambda line: f"{line}\n{line}".replace('"TH"', '"10♥"').replace('"QS"', '"sq"'),
    ],
)
def test_a_record_is_read_however_it_was_saved(check, line, saved):
    result = check(saved(line))
    assert result.exit_code == 0
    assert result.stdout.count("totals [0, 26, 26, 26]") == 2


def test_standard_input_is_a_file(line):
    assert "game 1: hearts, 1 hand" in CliRunner().invoke(main, ["check", "-"], line).stdout


def test_an_illegal_move_is_named_and_the_other_games_are_still_checked(check, line):
    result = check("\n".join([line, line.replace('[1, "2D"]', '[1, "2H"]'), line]))
    assert result.exit_code == 1
    assert "Game 2, hand 1, move 2: You do not hold 2H. [CARD_NOT_HELD]" in result.stderr
    assert "game 3" in result.stdout


def test_a_wrong_total_is_named(check, line):
    result = check(line.replace("[0, 26, 26, 26]", "[26, 0, 0, 0]"))
    assert result.exit_code == 1
    assert "Game 1, hand 1" in result.stderr
    assert "[WRONG_TOTAL]" in result.stderr


@pytest.mark.parametrize(
    "content", ["", "a,b\n1,2\n", "{}", "[1]", '{"ruleset": "bridge", "hands": []}', b"\x89PNG\xff"]
)
def test_a_file_that_is_no_record_exits_with_2(check, line, content):
    result = check(line, content)
    assert result.exit_code == 2
    assert "1.jsonl: " in result.stderr


def test_a_missing_file_exits_with_2(tmp_path):
    for path in (tmp_path / "none.jsonl", tmp_path):
        assert CliRunner().invoke(main, ["check", str(path)]).exit_code == 2


def test_memory_does_not_grow_with_a_json_lines_file(tmp_path, line):
    path = tmp_path / "large.jsonl"
    path.write_text(f"{line}{' ' * 100_000}\n" * 200)
    tracemalloc.start()
    result = CliRunner().invoke(main, ["check", str(path)])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.stdout.count("totals") == 200
    assert peak < path.stat().st_size / 10


def test_a_review_prints_a_seats_mistakes_and_its_progress_apart():
    game = cardwright.new_game("hearts", seed=3)
    game.deal()
    play_out(game)
    record = json.dumps(game.record())
    result = CliRunner().invoke(main, ["check", "--review", "--seat", "0", "-"], record)
    mistakes = [choice for choice in cardwright.review(record, 0) if choice.loss]
    assert (result.exit_code, result.stdout.count("Better:")) == (0, len(mistakes))
    assert f"move {mistakes[0].number}: {mistakes[0].move} lost" in result.stdout
    assert "100%" in result.stderr

    result = CliRunner().invoke(main, ["check", "--review", "--seat", "4", "-"], record)
    assert result.exit_code == 2
    assert "--seat must be from 0 to 3" in result.stderr
