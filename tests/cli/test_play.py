"""`cardwright play`, as a person at a keyboard and a script in a pipe use it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

import cardwright
from cardwright import kit
from cardwright_service.cli import main
from cardwright_service.cli.terminal import choices
from tests.engine.kit import games
from tests.support.games import registered

COMMAND = [sys.executable, "-m", "cardwright_service", "play"]
LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def play(arguments, *lines):
    """What the screen shows, with cards spelled as the library spells them."""
    result = CliRunner().invoke(main, ["play", *arguments.split()], "\n".join([*lines, ""]))
    assert result.exit_code == 0, result.output
    return re.sub(r"10(?=[♣♦♥♠])", "T", result.output).translate(LETTERS)


def dealt(ruleset, seed, **options):
    game = cardwright.new_game(ruleset, seed=seed, **options)
    game.deal()
    return game


def seed_where(ruleset, wanted, **options):
    """A seed whose first deal gives the player a view that is `wanted`."""
    return next(seed for seed in range(2000) if wanted(dealt(ruleset, seed, **options).view(0)))


def texts(view):
    return [str(move) for move in view.legal_moves]


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_a_game_is_played_to_its_result_and_leaves_a_record_that_holds(ruleset, tmp_path):
    record = tmp_path / "game.jsonl"
    screen = play(f"{ruleset} --seed 1 -o max_hands=2 --record {record}", *["auto"] * 2000)

    checked = cardwright.check_record(record.read_text())[-1]
    assert checked.ruleset == ruleset
    assert re.search(r"Place +" + " +".join(map(str, checked.score.places)), screen)
    assert re.search(r"wins? the game|is a draw", screen.splitlines()[-1])


def test_the_player_sees_their_own_cards_and_no_others():
    screen = play("hearts --seed 5")
    assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", screen)) == set(dealt("hearts", 5).view(0).hand)


def test_three_cards_alone_are_a_pass_in_any_spelling():
    first, second, third = dealt("hearts", 5).view(0).hand[:3]
    screen = play("hearts --seed 5", f"{first.lower()}, {second[::-1]}  {third}")
    assert f"You pass {first} {second} {third}." in screen
    assert "You receive" in screen


def test_a_refused_move_is_explained_and_the_turn_stays():
    seed = seed_where("hearts", lambda view: view.to_act == (0,), passing=False)
    wrong = dealt("hearts", seed, passing=False).view(0).hand[-1]
    screen = play(f"hearts --seed {seed} -o passing=false", wrong, "[/bold]", "")
    with pytest.raises(cardwright.IllegalMove) as refusal:
        dealt("hearts", seed, passing=False).apply(0, wrong)
    assert refusal.value.message[:60] in screen
    assert '"[/bold]" is not a move' in screen
    assert "You play 2C." in screen


def test_a_hint_gives_its_reason_and_enter_follows_it():
    hint = cardwright.suggest(dealt("makao", 4).view(0))
    screen = " ".join(play("makao --seed 4", "hint", "", "hint wizard").split())
    assert f"Hint: {hint.move}. {hint.explanation}" in screen
    assert re.search(r"\] > You (play|draw)", screen)
    assert "tactics" in screen.rpartition("hint wizard")[2]


def test_a_face_down_hand_stays_hidden_until_the_player_looks():
    screen = play("spades-auction --seed 5", "4", "look", "13", "h")
    before, _, after = screen.partition("> look")
    assert "face down" in before
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b", before)
    assert all(card in after for card in dealt("spades", 5, blind_nil="never").view(0).hand)
    assert "You bid 13." in after
    assert "You name hearts as trump." in after


def test_a_jack_is_offered_with_its_demands():
    seed = seed_where("makao", lambda view: "JS rank=7" in texts(view))
    screen = play(f"makao --seed {seed}", "js rank=7")
    assert "JS may add one of: rank=5" in screen
    assert "You play JS, demanding rank 7." in screen


def test_a_set_is_offered_and_played():
    seed = seed_where("makao", lambda view: view.sets and view.sets[0][0] in texts(view))
    cards = " ".join(dealt("makao", seed).view(0).sets[0])
    screen = play(f"makao --seed {seed}", cards)
    assert f"as a set: {cards}" in screen
    assert f"You play {cards}." in screen


def test_a_jokers_many_plays_fold_into_one_line():
    seed = seed_where("makao-plawno", lambda view: "XB" in view.hand)
    screen = play(f"makao-plawno --seed {seed}")
    assert screen.count("XB=") == 1


def test_options_shape_the_table():
    screen = play("makao --seed 2 -o players=7 -o open-hands")
    assert "Seat 6" in screen
    assert " ".join(dealt("makao", 2, players=7).view(6).hand) in screen


def test_help_and_the_score_do_not_use_up_the_turn():
    screen = play("spades --seed 1", "help", "score", "table", "quit", "look")
    assert "bid nil without looking" in screen
    assert re.search(r"Total +0 +0 +0 +0", screen)
    assert screen.count("Your move: blind nil or look") == 2
    assert screen.endswith("> quit\n\nGoodbye.\n")


def test_rulesets_and_their_options_are_listed():
    assert all(ruleset in play("--list") for ruleset in cardwright.RULESETS)
    assert "target_score=100" in play("hearts --list")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("poker", "'poker' is not one of 'hearts'"),
        ("hearts -o players=9", "players must be a whole number from 3 to 5"),
        ("hearts -o seed=1", 'hearts has no option "seed"'),
        ("makao -o players=10 -o decks=1 -o jokers=maybe", "jokers must be true or false"),
        ("--level wizard", "'wizard' is not one of 'random'"),
    ],
)
def test_bad_arguments_are_refused_before_the_deal(arguments, complaint):
    result = CliRunner().invoke(main, ["play", *arguments.split()])
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_pipe_with_no_unicode_gets_letters_and_survives_stray_bytes():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*COMMAND, "makao-plawno", "--seed", "6"],
        input=b"\xff\xfe\n",
        env=environment,
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert f"Discards: {dealt('makao-plawno', 6).view(0).table.face}" in done.stdout.decode("ascii")


@contextmanager
def at_a_terminal():
    pty = pytest.importorskip("pty")
    keyboard, line = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        COMMAND,
        stdin=line,
        stdout=line,
        stderr=subprocess.PIPE,
        env=environment,
        # A test run started in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(line)
        try:
            yield process, keyboard
        finally:
            process.kill()
            os.close(keyboard)


def read_until(keyboard, text):
    shown = b""
    while text not in shown:
        shown += os.read(keyboard, 4096)
    return shown


def test_at_a_terminal_the_player_picks_a_game_and_may_leave_with_ctrl_c():
    with at_a_terminal() as (process, keyboard):
        read_until(keyboard, b"Which game?")
        os.write(keyboard, b"8\n")
        assert b"London Makao" in read_until(keyboard, b"Your move")
        process.send_signal(signal.SIGINT)
        # Python misses a signal that comes just as the prompt is drawn, until the next line.
        os.write(keyboard, b"\n")
        read_until(keyboard, b"Goodbye.")
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_rules_shows_the_house_rules_in_force_beside_their_cards():
    screen = play("makao-polish --seed 2", "rules")
    assert re.search(r"^Q +With nothing pending", screen, re.MULTILINE)
    assert re.search(r"^KS +Attacks the previous seat", screen, re.MULTILINE)


def test_a_hands_end_shows_lines_that_add_up_to_the_players_points():
    screen = play("spades-standard --seed 1 -o max_hands=1", *["auto"] * 20)
    lines = re.findall(r"^You and seat 2 +([+-]\d+) ", screen, re.MULTILINE)
    assert sum(map(int, lines)) == int(re.search(r"Hand 1 +(-?\d+) ", screen)[1]) != 0


def test_two_cards_alone_are_a_nil_exchange():
    game = dealt("spades-standard", 1, nil_exchange="any")
    first, second = game.view(0).hand[-2:]
    screen = play("spades-standard --seed 1 -o nil_exchange=any", "nil", f"{first} {second}")
    assert f"You pass {first} {second}." in screen
    assert re.search(r"You receive \w\w \w\w from seat 2", screen)


def test_a_whiz_bid_is_offered_as_one_number():
    spades = sum(card.suit == "S" for card in dealt("spades", 1, bidding="whiz").view(0).hand)
    assert f"Your move: nil or bid {spades}\n" in play("spades --seed 1 -o bidding=whiz")


def test_a_packages_verbs_may_share_a_word_with_each_other_and_with_the_terminal():
    lay, call, call_all = map(kit.Verb, ("play card suit", "call number", "call"))

    class Wordy(games.Eights):
        verbs = (lay, call, call_all)

        def moves(self, seat):
            if self.phase == kit.Phase.BIDDING:
                return [call(1), call(2), call_all()]
            return [lay(self.held[seat][0], "S"), call(1)]

        def begin(self):
            self.phase = kit.Phase.BIDDING

        def make(self, seat, move):
            self.phase = kit.Phase.PLAYING

    with registered(games.ruleset(Wordy)):
        game = dealt("test", 1)
        assert list(choices.offer(game.view(0))) == ["Your move: call 1|2 or call"]
        game.apply(0, choices.read_move("2", game.view(0), game))
        view = game.view(0)
        assert choices.read_move(str(view.legal_moves[0]), view, game) == view.legal_moves[0]
