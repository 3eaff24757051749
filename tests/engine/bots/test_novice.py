"""The beginner: weak and forgetful, but never a saboteur."""

from collections import Counter
from statistics import fmean

import pytest

import cardwright
from cardwright import RULESETS, suggest
from cardwright.advice.arena import Match
from cardwright.moves import Catch, Play
from tests.engine.bots.moments import hint, trick_game
from tests.support.table import makao, play


def novice_turns(ruleset, hands, **options):
    """The game, view and move of each turn at a table of novices, before the move is made."""
    for seed in range(hands):
        game = cardwright.new_game(ruleset, seed=seed, **options)
        game.deal()
        while game.to_act and game.turn(0) < 100:
            view = game.view(game.to_act[0])
            move = suggest(view, "novice").move
            yield game, view, move
            game.apply(view.seat, move)


def test_in_hearts_it_is_over_a_point_a_hand_from_both_tactics_and_random():
    def points(level):
        match = Match("hearts", {}, lambda v: suggest(v, level).move, lambda v: suggest(v).move)
        for _ in range(40):
            match.play_deal("novice")
        return fmean(outcome.points for outcome in match.outcomes)

    assert points("tactics") + 1 < points("novice") < points("random") - 1


@pytest.mark.parametrize("ruleset", ["hearts", "spades-standard", "makao-polish"])
def test_it_forgets_what_was_played(ruleset):
    for _, view, move in novice_turns(ruleset, 3):
        assert suggest(view._replace(history=()), "novice").move == move


def test_it_misjudges_some_bids_but_none_wildly():
    errors = Counter(
        move.tricks - suggest(view).move.tricks
        for _, view, move in novice_turns("spades-standard", 20)
        if view.phase == "bidding" and move.verb == suggest(view).move.verb == "bid"
    )
    assert errors[1] and errors[-1] and max(map(abs, errors)) <= 3


@pytest.mark.parametrize("ruleset", ["spades", "spades-standard"])
def test_last_to_a_trick_it_never_takes_it_from_a_partner_nor_leaves_it_to_a_partners_nil(ruleset):
    chances = 0
    for game, view, move in novice_turns(ruleset, 25):
        if view.phase != "playing" or len(view.table.trick.cards) < 3:
            continue
        takers = {m: game.copy().apply(view.seat, m)[1].seat for m in view.legal_moves}
        partner = (view.seat + 2) % 4
        if {view.seat, partner} == set(takers.values()):
            shown = view.table.seats[partner]
            if shown.bid.tricks or not shown.tricks:
                chances += 1
                own_nil = not view.table.seats[view.seat].bid.tricks
                assert takers[move] == (partner if shown.bid.tricks or own_nil else view.seat)
    assert chances > 20


def test_it_does_not_trump_its_partners_ace():
    hands = "AD", "2D 3D", "2S 3S 6H-TH 8C-KC", "5D 6D"
    game = trick_game("spades-standard", *hands, moves="bid 3,bid 3,bid 3,bid 3, AD,2D")
    assert hint(game, "novice")[0][1] != "S"


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if RULESETS[name].game == "makao"])
def test_it_sometimes_forgets_to_call_and_never_catches(ruleset):
    calls = Counter()
    for _, view, move in novice_turns(ruleset, 15, players=3):
        assert not isinstance(move, Catch)
        if isinstance(move, Play) and len(view.hand) - len(move.cards) == 1:
            calls[move.call] += 1
    assert calls[True] > calls[False] > 0


def test_it_leaves_a_silent_seat_for_another_to_catch():
    game = makao("7C 6H", "8C 9D 9S", "5D 6D", face="5C")
    play(game, "7C")
    assert hint(game)[0] == "catch 0"
    play(game, hint(game, "novice")[0])
    assert Catch(0) in game.legal_moves(2)
