"""The deals that search imagines, and how it judges between moves."""

from cardwright.bots.chance import Chance
from cardwright.bots.search import PLAYOUTS_PER_MOVE, STEPS_PER_PLAYOUT, best_candidate
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import parse_cards
from cardwright.core.card_sets import CLUBS, DIAMONDS, HEARTS
from tests.engine.bots.moments import trick_game
from tests.support.table import cards, text


def test_the_one_deal_that_fits_tight_voids_is_always_found():
    gaps = [Gap(2, CLUBS | DIAMONDS), Gap(2, CLUBS | HEARTS), Gap(2, CLUBS | HEARTS)]
    unseen = Unseen(parse_cards(cards("2C 3C 2D 3D 2H 3H")), gaps)
    chance = Chance(trick_game("hearts").view(0))
    assert {text(sorted(unseen.deal(chance)[0])) for _ in range(30)} == {"2D 3D"}


def test_a_race_finds_the_best_candidate_and_leaves_a_tie_to_the_first():
    def winner(worths):
        return best_candidate(
            list(worths), lambda: (None, 1), lambda _, name: (worths[name], 1)
        ).best

    assert winner({"usual": 1, "worse": 0, "better": 2, "poor": -5}) == "better"
    assert winner({"usual": 2, "equal": 2, "worse": 0}) == "usual"


def test_a_close_race_stops_when_its_playouts_are_spent():
    luck = iter([1, 0, 0, 1] * PLAYOUTS_PER_MOVE)
    verdict = best_candidate(
        "ab", lambda: (None, 0), lambda _, __: (next(luck), 10 * STEPS_PER_PLAYOUT)
    )
    assert verdict.playouts == PLAYOUTS_PER_MOVE
