"""Oh Hell and Go Fish, installed by pip."""

import json
from pathlib import Path

import pytest

import cardwright
from cardwright import load_game, new_game, suggest
from cardwright.advice.arena import Match, estimate
from cardwright.testing import check_ruleset
from tests.support.table import bad_option, counts, error_of, legal, of_kind, play, refusal

pytestmark = pytest.mark.usefixtures("example_games")
SAMPLES = Path(__file__).parents[2] / "samples" / "packaged-games-v2.json"


@pytest.mark.parametrize("ruleset", ["oh-hell", "go-fish"])
def test_it_passes_the_suite(ruleset):
    tally = check_ruleset(ruleset, games=10)
    assert min(tally[name] for name in ("accepted", "refused", "swaps", "bot moves")) >= 10


def oh_hell():
    """Hearts are trump, and seat 2 deals."""
    game = new_game("oh-hell", players=3, cards=2)
    game.deal(["AS 2H", "KS 3C", "4C 5H"], ["9H"])
    return game


def test_the_dealer_may_not_make_the_bids_add_up():
    game = oh_hell()
    assert legal(game) == "bid 0, bid 1, bid 2"
    assert refusal(game, "bid 3") == "BAD_BID"
    play(game, "bid 1, bid 0")
    assert legal(game) == "bid 0, bid 2"
    assert refusal(game, "bid 1") == "BAD_BID"


def test_a_bid_is_the_same_however_it_is_given():
    game = oh_hell()
    ways = ["bid 0", " BID  0", "nil", cardwright.parse_move("bid 0"), game.legal_moves(0)[0]]
    assert {str(game.copy().apply(0, way)[0].move) for way in ways} == {"bid 0"}
    assert {refusal(game, text) for text in ("bid", "bid x", "bid 1 2", "ask")} == {"BAD_MOVE"}


def test_a_trick_scores_one_and_an_exact_bid_ten_more():
    game = oh_hell()
    play(game, "bid 1, bid 0, bid 2, AS")
    assert refusal(game, "3C") == "MUST_FOLLOW_SUIT"
    play(game, "KS, 5H, 4C, 2H, 3C")
    assert game.score().totals == (11, 10, 1)


def test_the_hands_shrink_to_one_card_and_the_highest_total_wins():
    game, sizes = new_game("oh-hell", players=7, seed=1), []
    while game.phase != "over":
        sizes.append(game.deal()[0].counts[0])
        while game.to_act:
            game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    score = game.score()
    assert sizes == [7, 6, 5, 4, 3, 2, 1]
    assert {score.totals[seat] for seat in score.winners} == {max(score.totals)}


def test_oh_hell_needs_a_card_to_turn_up_and_a_hand_to_play():
    assert bad_option("oh-hell", cards=13) == "cards"
    assert bad_option("oh-hell", hands_played=7) == "hands_played"
    game = new_game("oh-hell", players=3, cards=1)
    assert error_of(game.deal, ["2C", "3C", "4C"]).reason == "BAD_DEAL"
    assert game.phase == "waiting"


def test_search_leads_random_by_over_three_points_a_hand():
    def searching(view):
        return suggest(view, "search", playouts=200).move

    match = Match("oh-hell", {}, searching, lambda view: suggest(view, "random").move)
    for _ in range(21):
        match.play_deal("test")
    assert estimate([outcome.difference for outcome in match.outcomes]).mean > 3


def test_a_review_finds_the_bid_that_could_not_be_made():
    game = new_game("oh-hell", players=3, cards=2)
    game.deal(["AH KH", "KS 3C", "4C 5H"], ["9H"])
    play(game, "bid 0, bid 0, bid 0, AH, 3C, 5H, KH, KS, 4C")
    bid = cardwright.review(game.record(), 0)[0]
    assert (str(bid.move), str(bid.best), bid.loss > 5) == ("bid 0", "bid 2", True)


def go_fish():
    game = new_game("go-fish", players=3)
    game.deal(["KC KD 2C", "KH KS 3C", "4C"], ["5C", "6C"])
    return game


def test_a_seat_that_is_asked_hands_over_the_rank_and_a_book_goes_down():
    game = go_fish()
    assert legal(game) == "ask 1 2, ask 1 K, ask 2 2, ask 2 K"
    assert {refusal(game, move) for move in ("ask 0 K", "ask 1 3", "ask 9 K")} == {"MOVE_NOT_OPEN"}
    events = play(game, "ASK 1 k")
    assert [event.code for event in of_kind("happened", events)] == ["GO_FISH_GAVE", "GO_FISH_BOOK"]
    assert (counts(game), game.to_act) == ([1, 1, 1], (0,))
    [books] = [pile for pile in game.view().board.piles if pile.seat == 0]
    assert (books.text, books.cards) == ("1 book", ("KC", "KD", "KH", "KS"))


def test_go_fish_draws_a_card_that_only_the_asker_sees():
    game = go_fish()
    [drew] = of_kind("drew", play(game, "ask 2 K"))
    assert (drew.for_seat(0).cards, drew.for_seat(1).cards, game.to_act) == (("5C",), (), (1,))


def test_a_sample_gives_a_seat_the_rank_that_it_asked_for_and_not_one_that_it_denied():
    game = go_fish()
    play(game, "ask 2 2, ask 2 K")
    for seed in range(20):
        sample = cardwright.sample_game(game.view(2), seed)
        assert "2" in {card.rank for card in sample.view(0).hand}
        assert "K" in {card.rank for card in sample.view(1).hand}


def test_saved_games_of_a_package_still_open():
    for sample in json.loads(SAMPLES.read_text()):
        view = load_game(bytes.fromhex(sample["snapshot"])).view(0).to_dict()
        assert {name: view[name] for name in sample["view"]} == sample["view"]
