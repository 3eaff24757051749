"""The compiled build against the plain sources. `make test-compiled` runs this."""

import random
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

import cardwright
from benchmarks.engines import engine_in
from cardwright.testing.random_game import random_game
from tests.support.releases import ROOT

MOVES = 60
PLAYOUTS = 60


@pytest.fixture
def plain(monkeypatch):
    plain = engine_in(ROOT / "engine")
    for engine, suffix in (cardwright, EXTENSION_SUFFIXES[0]), (plain, ".py"):
        assert engine.bots.trick_model.__file__.endswith(suffix)
        monkeypatch.setattr(engine.bots.search, "PLAYOUTS_PER_MOVE", PLAYOUTS)
    return plain


def advice(engine, view):
    hints = [engine.suggest(view, level) for level in engine.LEVELS]
    return [(str(hint.move), *hint[1:]) for hint in hints], engine.sample_hands(view, 1)


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_both_builds_give_the_same_advice_events_and_snapshots(ruleset, plain):
    rng = random.Random(ruleset)
    for _ in range(3):
        game, _ = random_game(ruleset, rng)
        game.deal()
        twin = plain.load_game(game.dump())
        for _ in range(MOVES):
            if not game.to_act:
                break
            seat = game.to_act[0]
            hints, hands = advice(cardwright, game.view(seat))
            assert (hints, hands) == advice(plain, twin.view(seat))
            move = rng.choice(hints)[0]
            ours, theirs = ([e.to_dict() for e in g.apply(seat, move)] for g in (game, twin))
            assert ours == theirs
            assert game.dump() == twin.dump()
