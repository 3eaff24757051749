"""Evaluating a seat's moves, sampling the hidden cards, and reviewing a hand."""

from collections import Counter
from functools import cache

import pytest

import cardwright
from cardwright import RULESETS, evaluate, replay, review, sample_hands, suggest
from cardwright.bots import search
from cardwright.moves import Call, Catch
from tests.support.table import counts, dealt, error_of, makao, next_move, play, play_out


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS_PER_MOVE", 20)


@cache
def record_of(ruleset):
    options = {"players": 3} if RULESETS[ruleset].game == "makao" else {}
    game = cardwright.new_game(ruleset, seed=5, **options)
    game.deal()
    while game.to_act:
        seat = game.to_act[0]
        game.apply(seat, suggest(game.view(seat), "tactics" if seat else "random").move)
    return game.record()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_candidates_are_legal_moves_and_come_best_first(ruleset, brief_search):
    for step in replay(record_of(ruleset))[:50:7]:
        view = step.game.view(step.seat)
        found = evaluate(view)
        values = [evaluation.value for evaluation in found]
        assert values == sorted(values, reverse=True) != []
        assert len({evaluation.move for evaluation in found}) == len(found)
        assert found == evaluate(view)
        for move, _, error in found:
            assert error >= 0
            assert step.game.copy().apply(step.seat, move)


def test_a_view_with_no_move_to_make_cannot_be_evaluated():
    game = dealt("hearts", passing=False)
    assert error_of(evaluate, game.view(1)).reason == "NOT_YOUR_TURN"
    assert error_of(evaluate, game.view()).reason == "BAD_SEAT"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_sampled_hands_keep_ones_own_cards_and_everyones_counts(ruleset):
    record = record_of(ruleset)
    [hand] = record["hands"]
    pack = Counter([card for cards in hand["deal"] for card in cards] + hand.get("stock", []))
    for step in replay(record)[:120:3]:
        for viewer in (step.seat, (step.seat + 1) % 3, None):
            view = step.game.view(viewer)
            hands = sample_hands(view, step.number)
            assert list(map(len, hands)) == [seat.card_count for seat in view.seats]
            assert not view.hand or hands[viewer] == view.hand
            assert Counter(card for cards in hands for card in cards) <= pack
            assert hands == sample_hands(view, step.number)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_view_without_its_history_is_sampled_with_everyones_counts(ruleset):
    options = {"nil_exchange": "any", "bidding": "suicide", "partnerships": True}
    game = cardwright.new_game(ruleset, seed=1, **options if ruleset.startswith("spades") else {})
    game.deal()
    while game.to_act and game.turn(0) < 20:
        for seat in range(game.players):
            view = game.view(seat, history=False)
            assert list(map(len, sample_hands(view))) == counts(game)
        game.apply(*next_move(game))


def spades_in(cards):
    return sum(card.suit == "S" for card in cards)


@pytest.mark.parametrize("viewer", [1, None])
def test_a_whiz_bid_counts_spades_through_an_exchange_that_the_viewer_does_not_see(viewer):
    hands = "2S-4S 2C-JC", "5S-KS QC-AC 2D", "AS 3D-AD", "2H-AH"
    game = dealt("spades-standard", *hands, bidding="whiz", nil_exchange="any")

    def sampled():
        samples = [sample_hands(game.view(viewer), seed) for seed in range(40)]
        return {(spades_in(hands[0]), spades_in(hands[2])) for hands in samples}

    play(game, "bid 3, nil, nil, nil")
    assert {bidders for bidders, _ in sampled()} == {3}
    play(game, "pass 3D 4D")
    assert min(bidders for bidders, _ in sampled()) >= 3
    play(game, "pass 2S 3S")
    assert min(bidders for bidders, _ in sampled()) < 3 <= min(map(sum, sampled()))


def test_each_seed_samples_another_deal():
    view = dealt("hearts").view(0)
    assert len({sample_hands(view, seed) for seed in (1, 2, "1", "two")}) == 4


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_review_judges_each_real_choice_of_the_seat_and_no_forced_move(ruleset, brief_search):
    steps = replay(record_of(ruleset))
    choices = review(record_of(ruleset), 0)
    assert choices
    for choice in choices:
        step = steps[choice.number - 1]
        assert (step.seat, step.move) == (0, choice.move)
        assert choice.loss > 0 if choice.best != choice.move else choice.loss == 0
        assert step.game.copy().apply(0, choice.best)
        assert not (choice.loss and choice.reason == "LOOK_AHEAD")
    judged = {choice.number for choice in choices}
    for step in steps:
        view = step.game.view(0, history=False)
        moves = [move for move in view.legal_moves if not isinstance(move, Call | Catch)]
        if step.seat == 0 and len(moves) > 1 and step.move in moves:
            assert step.number in judged
        elif len(moves) == 1 and not view.sets:
            assert step.number not in judged


def hand_with_the_queen_on_a_diamond(last_card, unseen=("4S", "8S")):
    """Seat 3 plays last to a trick that holds the queen of spades, with the ace and the 9."""
    game = dealt(
        "hearts",
        "3C 4C KC AC 2D-4D KD 4H KH AH KS AS",
        f"5C-7C 5H-9H 5S-7S QS {unseen[0]}",
        f"8C-TC 5D-8D TD-QD TH JH {unseen[1]}",
        "2C JC QC 9D AD 2H 3H QH 2S 3S 9S-JS",
        passing=False,
    )
    play(game, f"2C, AC, 7C, TC, KD, QS, 5D, {last_card}")
    play_out(game)
    return game.record()


def last_card_judged(record):
    return next(choice for choice in review(record, 3) if choice.number == 8)


def test_taking_the_queen_needlessly_is_a_mistake_and_ducking_is_not():
    blunder = last_card_judged(hand_with_the_queen_on_a_diamond("AD"))
    assert (str(blunder.move), str(blunder.best)) == ("AD", "9D")
    assert blunder.loss > 1
    assert last_card_judged(hand_with_the_queen_on_a_diamond("9D")).loss == 0


def test_a_choice_is_judged_alike_wherever_the_unseen_cards_lay(brief_search):
    one_way = hand_with_the_queen_on_a_diamond("AD")
    other_way = hand_with_the_queen_on_a_diamond("AD", unseen=("8S", "4S"))
    assert last_card_judged(one_way) == last_card_judged(other_way)


@pytest.mark.parametrize(
    ("moves", "is_mistake"), [(["9C"], True), (["9C makao"], False), (["9C", "makao"], False)]
)
def test_a_forgotten_makao_is_a_mistake_and_one_called_just_after_is_not(moves, is_mistake):
    game = makao("9C 8C", "5D 6D 7D TS", variant="polish")
    for move in moves:
        game.apply(0, move)
    while game.to_act:
        game.apply(game.to_act[0], suggest(game.view(game.to_act[0])).move)
    first = review(game.record(), 0)[0]
    assert (str(first.best), first.loss > 0) == ("9C makao", is_mistake)
    assert not is_mistake or 'the 9 of clubs with "Makao!"' in first.explanation


def test_a_review_needs_a_seat_that_the_game_has():
    assert error_of(review, record_of("hearts"), 4).reason == "BAD_SEAT"
