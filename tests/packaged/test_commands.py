"""The terminal and the arena, with packages installed."""

import re
import subprocess
import sys

import pytest

from tests.support.servers import clean_environment


@pytest.fixture
def run(installed):
    def run(arguments, *lines):
        done = subprocess.run(
            [sys.executable, "-m", "cardwright_service", *arguments.split()],
            input="\n".join([*lines, ""]),
            env=clean_environment(installed),
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_each_is_listed_with_its_options(run):
    assert {"oh-hell", "go-fish", "hiding", "kings"} <= set(run("play --list").split())
    assert "cards=7" in run("play oh-hell --list")


@pytest.mark.parametrize(
    "game", ["oh-hell -o cards=2", "go-fish -o players=2", "hiding -o pace=2", "kings"]
)
def test_a_game_is_played_to_a_record_that_holds(run, game, tmp_path):
    record = tmp_path / "game.jsonl"
    screen = run(f"play {game} --seed 1 --level random --record {record}", *["auto"] * 500)
    assert re.search(r"wins? the game|is a draw", screen.splitlines()[-1])
    run(f"check {record}")


def test_a_games_own_moves_are_offered_and_typed_without_their_verb(run):
    other, rank = re.search(r"Your move: ask (\d)\S* (\w)", run("play go-fish --seed 3")).groups()
    screen = run("play go-fish --seed 3", f"{other} {rank.lower()}")
    assert f'You say "ask {other} {rank}".' in screen
    assert re.search(f"Seat {other} (hands over|has no)", screen)

    screen = run("play oh-hell --seed 3", "9", "0")
    assert "Turned up: 8♠" in screen and "Your move: bid 0|1|2|3|4|5|6|7" in screen
    assert "Bid from 0 to 7." in screen and 'You say "bid 0".' in screen


def test_a_games_words_are_shown_as_written_and_its_secrets_are_not(run):
    screen = run("play hiding --seed 1 -o pace=slow", "auto")
    assert "Hiding [/red]" in screen and "Seat 0 (you) hides a card [/bold]." in screen
    assert 'Seat 9 says "hide".' in screen


def test_the_arena_measures_a_packaged_game(run):
    assert "oh-hell: 2 deals" in run("arena oh-hell -o cards=2 --deals 2")


def test_help_names_a_games_own_moves(run):
    assert "ask SEAT RANK" in run("play go-fish --seed 1 --level random", "help", "quit")
