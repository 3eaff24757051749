"""A hint or a review that only playouts can give says what differed in them."""

from collections import Counter

import pytest

import cardwright
from cardwright import replay, review, suggest
from cardwright.bots import search
from cardwright.records.reviewing import choices_of, judge_within
from tests.engine.bots.moments import trick_game
from tests.engine.bots.test_review import hand_with_the_queen_on_a_diamond, last_card_judged
from tests.support.table import RANKS, makao, play, play_out

SERVICE_PLAYOUTS = 16_000


def told(choice):
    return choice.values["aim"], int(choice.values["share"]), int(choice.values["other"])


def judged(game, seat, number):
    play_out(game)
    choices = [step for step in choices_of(replay(game.record()), seat) if step.number == number]
    return judge_within(choices, SERVICE_PLAYOUTS)[0]


def test_taking_the_queen_is_named_with_how_often_each_card_takes_her():
    blunder = last_card_judged(hand_with_the_queen_on_a_diamond("AD"))
    assert blunder.explanation == (
        "You take the queen of spades in 0% of the likely deals after playing the 9 of diamonds, "
        f"against {blunder.values['other']}% after playing the ace of diamonds."
    )
    assert told(blunder)[2] > 90  # the rest are moons


def test_a_missed_chance_to_break_a_nil_is_named():
    hands = "5H AH AC KC", "3H 2H", "9H 3C-8C 3D-8D", "4H KH QH"
    game = trick_game("spades-standard", *hands, moves="bid 5,bid 3,nil,bid 3, 5H,3H,9H,KH")
    blunder = judged(game, 3, 8)
    aim, share, other = told(blunder)
    assert (aim, blunder.values["seat"], share) == ("NIL_BREAKS", "2", 100) and other < 60


def test_a_faulted_draw_is_told_what_playing_would_have_brought():
    game = makao("9C 5C", "...")
    play(game, "draw")
    blunder = judged(game, 0, 1)
    assert blunder.loss and blunder.reason == "BETTER_OUTCOME"


@pytest.mark.parametrize("ruleset", ["hearts", "spades-standard", "makao-polish"])
def test_nearly_every_mistake_and_every_move_that_search_finds_has_an_outcome(ruleset, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS_PER_MOVE", 500)
    options = {"players": 2} if ruleset.startswith("makao") else {}
    game, reasons = cardwright.new_game(ruleset, seed=1, **options), Counter()
    game.deal()
    while game.to_act:
        view = game.view(game.to_act[0])
        if view.seat == 0:
            reasons[suggest(view, "search").reason] += 1
        game.apply(view.seat, suggest(view, "random").move)
    reasons.update(choice.reason for choice in review(game.record(), 0) if choice.loss)
    assert reasons["LOOK_AHEAD"] and reasons["BETTER_OUTCOME"]
    assert reasons["SEARCHED"] + reasons["BETTER_MOVE"] <= 1


def nil_on_three_lone_kings(pick):
    game = cardwright.new_game("spades-standard", seed="r2")
    game.deal()
    while game.to_act:
        view = game.view(game.to_act[0])
        move = suggest(view).move
        if view.seat == 0 and view.phase == "playing":
            move = pick(view.legal_moves, key=lambda play: RANKS.index(play.cards[0].rank))
        elif view.seat == 0 and move.verb != "look":
            move = "nil"
        game.apply(view.seat, move)
    return choices_of(replay(game.record()), 0)


def test_a_gross_blunder_is_found_within_a_calls_budget_whatever_came_after():
    choices = nil_on_three_lone_kings(max)
    verdicts = judge_within(choices, SERVICE_PLAYOUTS)
    assert len(verdicts) == len(choices)
    assert (str(verdicts[0].move), told(verdicts[0])[0]) == ("nil", "YOUR_NIL_BREAKS")
    assert verdicts[0].loss > 5
    assert judge_within(nil_on_three_lone_kings(min)[:2], SERVICE_PLAYOUTS)[0] == verdicts[0]


def test_a_budget_that_runs_out_keeps_the_bid_and_the_last_plays():
    choices = nil_on_three_lone_kings(max)
    first, *rest = [verdict.number for verdict in judge_within(choices, 500)]
    assert first == choices[0].number and 0 < len(rest) < len(choices) - 1
    assert rest == [step.number for step in choices[-len(rest) :]]
