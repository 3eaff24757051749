"""What holds for every level in every ruleset."""

import os
import pickle
import random
import re
import subprocess
import sys
from collections.abc import Iterator

import pytest

import cardwright
from cardwright import LEVELS, RULESETS, BadInput, Game, IllegalMove, suggest
from cardwright.bots import check_level, search
from cardwright.moves import Pass, Play
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game
from tests.support.table import error_of

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)
MOVES_TRIED = 150  # of a hand: Makao at a full table can run to thousands


@pytest.fixture
def short_search(monkeypatch):
    """Every step of the search, on a few deals."""
    monkeypatch.setattr(search, "PLAYOUTS_PER_MOVE", 8)


def deal(game: Game, rng: random.Random) -> None:
    """Shuffled, or given with part of any stock left out."""
    if rng.random() < 0.5:
        game.deal()
    else:
        (shuffled,) = game.copy().deal()
        game.deal(shuffled.hands, shuffled.stock[: rng.randint(5, 40)] or None)


def turns(game: Game, limit: int = MOVES_TRIED) -> Iterator[int]:
    for _ in range(limit):
        if game.to_act:
            yield game.to_act[0]


@every_ruleset
@pytest.mark.parametrize(
    ("level", "games"), [("random", 6), ("novice", 8), ("tactics", 25), ("search", 5)]
)
def test_a_bot_makes_only_legal_moves_even_after_a_careless_player(
    ruleset, level, games, short_search
):
    rng = random.Random(f"{ruleset} {level}")
    for _ in range(games):
        game, _ = random_game(ruleset, rng)
        deal(game, rng)
        carelessness = rng.choice([0, 0.3])
        for seat in turns(game):
            if rng.random() < carelessness:
                game.apply(*choose(game, rng))
                continue
            view = game.view(seat, history=rng.random() < 0.9)
            move, reason, explanation, playouts = suggest(view, level)
            game.apply(seat, move)
            assert re.fullmatch(r"[A-Z_]+", reason)
            assert re.fullmatch(r"[A-Z][^.]+\.", explanation)
            assert level == "search" or playouts == 0
            forgot = isinstance(move, Play) and "makao" in map(str, game.legal_moves(seat))
            assert level == "novice" or not forgot


@every_ruleset
def test_random_bots_finish_a_game_before_the_hand_limit(ruleset):
    short = {"target_score": 40} if ruleset.startswith("spades") else {}
    game = cardwright.new_game(ruleset, seed=1, max_hands=60, **short)
    while game.phase != "over":
        game.deal()
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, suggest(game.view(seat, history=False), "random").move)
    assert len(game.score().hands) < 60


def replayed(start: Game, dealt, moves: list, swaps: dict[str, str]) -> Game:
    def swapped(cards):
        return [swaps.get(card, card) for card in cards]

    game = start.copy()
    game.deal([swapped(hand) for hand in dealt.hands], swapped(dealt.stock) or None)
    for seat, move in moves:
        game.apply(seat, Pass(swapped(move.cards)) if isinstance(move, Pass) else move)
    return game


@every_ruleset
def test_changing_the_cards_that_a_seat_cannot_see_never_changes_its_move(ruleset, short_search):
    rng, compared = random.Random(ruleset), 0
    for number in range(12):
        start = cardwright.new_game(ruleset, seed=number)
        (dealt,) = start.copy().deal()
        game, moves = replayed(start, dealt, [], {}), []
        for seat in turns(game, rng.randrange(1, 25)):
            moves.append((seat, suggest(game.view(seat)).move))
            game.apply(*moves[-1])
        if not game.to_act:
            continue
        seat = game.to_act[0]
        known = str(game.view(seat).to_dict())
        cards = [card for pile in (*dealt.hands, dealt.stock) for card in pile]
        swaps = {}
        for suit in "CDHS":  # within suits, so that the others' plays stay legal
            unseen = [card for card in cards if card.suit == suit and f"{card}" not in known]
            unseen = [card for card in unseen if card != "2C"]
            swaps.update(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        try:
            other = replayed(start, dealt, moves, swaps)
        except IllegalMove:
            continue
        if other.view(seat) == game.view(seat) and other.dump() != game.dump():
            compared += 1
            for level in LEVELS:
                assert suggest(other.view(seat), level) == suggest(game.view(seat), level)
    assert compared >= 6


def a_choice_in(ruleset: str) -> cardwright.View:
    """A view from some way into a hand, with several cards to choose from."""
    game = cardwright.new_game(ruleset, seed=3)
    game.deal()
    for number, seat in enumerate(turns(game)):
        view = game.view(seat)
        if number > 10 and len(view.legal_moves) > 3:
            return view
        game.apply(seat, suggest(view).move)
    raise AssertionError("this seed gives no choice")


@every_ruleset
def test_the_commitment_has_no_part_in_a_move(ruleset, short_search):
    view = a_choice_in(ruleset)
    for level in LEVELS:
        assert len({suggest(view._replace(commitment=c * 64), level) for c in "01234"}) == 1


def test_another_process_gives_the_same_suggestions_within_the_same_work():
    views = [a_choice_in(ruleset) for ruleset in RULESETS]
    here = [suggest(view, level) for view in views for level in LEVELS]
    script = (
        "import pickle, sys, cardwright as c; views = pickle.load(sys.stdin.buffer);"
        "pickle.dump([c.suggest(v, l) for v in views for l in c.LEVELS], sys.stdout.buffer)"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(views),
        capture_output=True,
        check=True,
        env={**os.environ, "PYTHONHASHSEED": "12345"},
    )
    assert pickle.loads(elsewhere.stdout) == here
    assert 0 < max(found.playouts for found in here) <= 1.1 * search.PLAYOUTS_PER_MOVE


def test_a_forced_move_costs_no_playouts():
    game = cardwright.new_game("hearts", seed=1, passing=False)
    game.deal()
    move, reason, _, playouts = suggest(game.view(game.to_act[0]), "search")
    assert (str(move), reason, playouts) == ("2C", "ONLY_MOVE", 0)


@pytest.mark.parametrize("level", ["expert", "", None, 3, ["search"], "count"])
def test_an_unknown_level_is_refused(level):
    for error in error_of(check_level, level), error_of(suggest, a_choice_in("hearts"), level):
        assert (type(error), error.reason) == (BadInput, "BAD_LEVEL")


def test_there_is_no_suggestion_without_a_hand_a_seat_and_a_move_to_make():
    def refusal(view):
        error = error_of(suggest, view)
        return type(error), error.reason

    game = cardwright.new_game("hearts", seed=1)
    assert refusal(game.view(0)) == (IllegalMove, "WRONG_PHASE")
    game.deal()
    assert refusal(game.view(None)) == (BadInput, "BAD_SEAT")
    game.apply(0, suggest(game.view(0)).move)
    assert refusal(game.view(0)) == (IllegalMove, "NOT_YOUR_TURN")
