"""`cardwright arena`, and the figures behind it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardwright
from cardwright import suggest
from cardwright.advice.arena import Match, estimate
from cardwright_service.cli.arena import arena


def run(arguments: str):
    return CliRunner().invoke(arena, arguments.split())


def figures(output: str, label: str) -> list[float]:
    """The numbers in the last row with this label."""
    row = [line for line in output.splitlines() if label in line][-1]
    return [float(number) for number in re.findall(r"-?\d+\.\d+", row)]


def test_tactics_beats_random_at_hearts_beyond_the_interval():
    result = run("hearts --deals 20")
    assert result.exit_code == 0
    assert "hearts: 20 deals, 80 hands" in result.stdout
    mean, margin = figures(result.stdout, "difference")
    assert mean + margin < -4
    assert figures(result.stdout, "ms of CPU a move, tactics")


def test_the_library_gives_the_commands_figures():
    output = run("hearts --deals 3 -o passing=false").stdout
    result = cardwright.arena("hearts", cardwright.suggest, deals=3, passing=False)
    assert figures(output, "difference") == [round(figure, 2) for figure in result.difference]
    with pytest.raises(cardwright.BadInput, match="deals"):
        cardwright.arena("hearts", "tactics", deals=1)


def test_progress_goes_to_standard_error():
    result = run("spades --deals 2")
    assert "2/2" in result.stderr
    assert "2/2" not in result.stdout


def test_tactics_wins_whole_games_of_standard_spades():
    output = run("spades-standard --deals 4 --whole-games").stdout
    assert figures(output, "games won by tactics")[0] == 100


def test_several_rulesets_take_options_and_are_also_reported_together():
    output = run("makao-romanian makao-plawno -o players=2 --deals 60").stdout
    assert "together: 120 deals, 240 hands" in output
    assert "points" not in output
    mean, margin = figures(output, "hands won by tactics")
    assert mean - margin > 50


def test_the_seed_fixes_the_results():
    first, again, other = (
        figures(run(f"hearts --deals 3 --seed {seed}").stdout, "difference") for seed in "aab"
    )
    assert first == again != other


@pytest.mark.parametrize(("ruleset", "sides"), [("hearts", 4), ("spades", 2), ("makao-london", 4)])
def test_rotating_the_seats_cancels_the_luck_of_the_deal(ruleset, sides):
    def tactics(view):
        return suggest(view).move

    match = Match(ruleset, {}, tactics, tactics)
    match.play_deal("luck")
    (outcome,) = match.outcomes
    assert (outcome.wins, outcome.difference) == pytest.approx((1 / sides, 0))


@pytest.mark.parametrize(("count", "students_t"), [(2, 12.706), (6, 2.571), (30, 2.045)])
def test_the_interval_is_students(count, students_t):
    standard_error = (1 / (count - 1)) ** 0.5
    assert estimate([1, 3] * (count // 2)) == pytest.approx((2, students_t * standard_error), 0.002)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("poker", "poker"),
        ("hearts --level expert", "expert"),
        ("hearts --level no_such_module:play", "no_such_module"),
        ("hearts --against json:no_such_function", "no_such_function"),
        ("hearts --level math:pi", "not a function"),
        ("hearts --deals 1", "--deals"),
        ("hearts -o players=9", "players must be"),
        ("hearts -o seed=1", 'no option "seed"'),
    ],
)
def test_bad_arguments_are_usage_errors(arguments, complaint):
    result = run(arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr


OWN_BOTS = """
import cardwright

def first_move(view):
    return str(view.legal_moves[0])

def advised(view):
    return cardwright.suggest(view)

def stubborn(view):
    return "2C"
"""


def run_beside_own_bots(folder, arguments):
    (folder / "mine.py").write_text(OWN_BOTS)
    command = [Path(sys.executable).with_name("cardwright"), "arena", *arguments.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_an_authors_own_bots_play_from_the_working_folder(tmp_path):
    result = run_beside_own_bots(
        tmp_path,
        "hearts -o passing=false --deals 10 --level mine:advised --against mine:first_move",
    )
    mean, margin = figures(result.stdout, "difference")
    assert mean + margin < 0
    assert figures(result.stdout, "ms of CPU a move, mine:first_move")


def test_an_own_bots_illegal_move_stops_the_arena_with_the_reason(tmp_path):
    result = run_beside_own_bots(tmp_path, "spades --level mine:stubborn")
    assert result.returncode == 1
    assert "[WRONG_PHASE]" in result.stderr
    assert "Traceback" not in result.stderr
