"""`sample_game`, and the seed and the playouts of `suggest`."""

import random

import pytest

import cardwright
from cardwright import RULESETS, new_game, sample_game, suggest
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game
from tests.support.table import error_of, makao, play_out


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_sample_looks_the_same_to_its_viewer_and_can_be_played_to_the_end(ruleset):
    rng = random.Random(ruleset)
    for number in range(8):
        game, _ = random_game(ruleset, rng)
        game.deal()
        for _ in range(rng.choice([0, 3, 7, 20, 35])):
            if game.copy().apply(*(move := choose(game, rng)))[-1].kind == "moved":
                game.apply(*move)
        viewer = rng.choice([None, *range(game.players)])
        view = game.view(viewer)
        sample = cardwright.load_game(sample_game(view, number).dump())
        assert sample.view(viewer) == view._replace(commitment="")
        assert sample.arranged
        while sample.to_act:
            sample.apply(*choose(sample, rng))
        assert sample.view().hands_played == view.hands_played + 1


def started(ruleset, **options):
    game = new_game(ruleset, seed=2, **options)
    game.deal()
    return game


@pytest.mark.parametrize("ruleset", ["hearts", "makao"])
def test_the_seed_alone_decides_the_hidden_cards(ruleset):
    view = started(ruleset).view(0)
    first, again, other = (sample_game(view, seed).view(1).hand for seed in (1, 1, 2))
    assert first == again != other


def test_a_sampled_hand_of_tricks_has_a_record_and_one_of_makao_has_none():
    hearts, makao = (sample_game(started(name).view(0)) for name in ("hearts", "makao"))
    play_out(hearts), play_out(makao)
    assert cardwright.check_record(hearts.record())[0].score.totals == hearts.score().totals
    assert error_of(makao.record).reason == "NO_RECORD"


def test_between_hands_a_sample_waits_for_its_deal_at_the_same_totals():
    game = started("hearts")
    assert error_of(sample_game, game.view(0, history=False)).reason == "NO_SAMPLE"
    play_out(game)
    sample = sample_game(game.view(0))
    assert (sample.phase, sample.score().totals) == ("waiting", game.score().totals)
    game.stop()
    assert error_of(sample_game, game.view(0)).reason == "WRONG_PHASE"


@pytest.mark.parametrize("ruleset", ["hearts", "spades-standard", "makao"])
def test_a_seed_gives_a_bot_other_luck_and_playouts_bound_its_work(ruleset):
    view = (makao("9C 9D 6H 8H", "...") if ruleset == "makao" else started(ruleset)).view(0)
    moves = [[suggest(view, "random", seed=seed).move for seed in range(20)] for _ in range(2)]
    assert moves[0] == moves[1]
    assert len(set(moves[0])) > 1
    little, more = (suggest(view, "search", playouts=count).playouts for count in (100, 600))
    assert 0 < little < more < 900


@pytest.mark.parametrize("bad", [dict(playouts=0), dict(playouts=1.5), dict(seed=1.5)])
def test_a_bad_seed_or_count_is_refused(bad):
    error = error_of(suggest, started("hearts").view(0), "search", **bad)
    assert (error.reason, [error.details["field"]]) == ("BAD_OPTION", list(bad))
