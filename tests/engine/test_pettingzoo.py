"""examples/pettingzoo, under PettingZoo's own tests."""

from functools import partial

import pytest
from pettingzoo.test import api_test, seed_test

from cardwright import RULESETS, suggest
from examples.pettingzoo.tricks_env import ACTIONS, CARDS, TricksEnv

TRICKS = [name for name, ruleset in RULESETS.items() if ruleset.game != "makao"]
# They advise against the masked observations that PettingZoo's own card games have.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("ruleset", TRICKS)
def test_it_passes_pettingzoos_tests(ruleset):
    api_test(TricksEnv(ruleset))
    seed_test(partial(TricksEnv, ruleset))


@pytest.mark.parametrize("ruleset", TRICKS)
def test_every_legal_move_is_an_action_and_the_winners_gain_most(ruleset):
    env = TricksEnv(ruleset)
    env.reset(seed=3)
    while env.game.to_act:
        view = env.game.view(env.game.to_act[0])
        assert {str(move) for move in view.legal_moves} <= set(ACTIONS)
        move = str(suggest(view).move)
        for action in move.split()[1:] if view.pass_count else [move]:
            env.step(ACTIONS.index(action))
    rewards = list(env.rewards.values())
    assert sum(rewards) == pytest.approx(0)
    assert {seat for seat in range(4) if rewards[seat] == max(rewards)} == set(
        env.game.score().winners
    )


@pytest.mark.parametrize("ruleset", ["makao", "herts"])
def test_another_ruleset_is_refused_by_name(ruleset):
    with pytest.raises(ValueError, match=f"{ruleset} is not a ruleset of Hearts or Spades"):
        TricksEnv(ruleset)


def test_a_card_that_is_picked_for_a_pass_shows_to_nobody_else_and_is_picked_once():
    env = TricksEnv()
    env.reset(seed=1)
    before, action = env.observe("player_1"), CARDS.index(env.game.view(0).hand[0])
    env.step(action)
    assert env.picked == [CARDS[action]]
    assert (env.observe("player_1")["observation"] == before["observation"]).all()
    for bad in (action, -1, None):
        with pytest.raises(ValueError, match="not in the mask"):
            env.step(bad)
