"""The deals that search imagines, and how it judges between moves."""

import pickle
from types import SimpleNamespace

from cardwright import new_game, suggest
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Plan
from cardwright.bots.search import PLAYOUTS_PER_MOVE, STEPS_PER_PLAYOUT, search
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import parse_cards
from cardwright.core.card_sets import CLUBS, DIAMONDS, HEARTS
from cardwright.moves import Bid
from tests.engine.bots.moments import trick_game
from tests.support.table import cards, text


def test_the_one_deal_that_fits_tight_voids_is_always_found():
    gaps = [Gap(2, CLUBS | DIAMONDS), Gap(2, CLUBS | HEARTS), Gap(2, CLUBS | HEARTS)]
    unseen = Unseen(parse_cards(cards("2C 3C 2D 3D 2H 3H")), gaps)
    chance = Chance(trick_game("hearts").view(0))
    assert {text(sorted(unseen.deal(chance)[0])) for _ in range(30)} == {"2D 3D"}


def race(names, result_of, steps=1):
    """Search among bids whose playouts give what the test says, and come to nothing."""
    plans = [Plan(Bid(number), name) for number, name in enumerate(names)]
    found = search(
        SimpleNamespace(
            plans=plans,
            imagine=lambda: (None, 0),
            play_out=lambda _, plan: (result_of(plan.aim), steps, None),
            outcomes=lambda _: (),
            explain=lambda _: None,
        )
    )
    return plans[found.move.tricks].aim, found.playouts


def test_a_race_finds_the_best_candidate_and_leaves_a_tie_to_the_first():
    def winner(worths):
        return race(worths, worths.get)[0]

    assert winner({"usual": 1, "worse": 0, "better": 2, "poor": -5}) == "better"
    assert winner({"usual": 2, "equal": 2, "worse": 0}) == "usual"


def test_a_close_race_stops_when_its_playouts_are_spent():
    luck = iter([1, 0, 0, 1] * PLAYOUTS_PER_MOVE)
    assert race("ab", lambda _: next(luck), 10 * STEPS_PER_PLAYOUT)[1] == PLAYOUTS_PER_MOVE


def test_a_suggestion_unpacks_as_four_and_keeps_its_values():
    game = new_game("hearts", seed=1)
    game.deal()
    hint = suggest(game.view(0))
    move, _reason, _explanation, playouts = hint
    assert (move, playouts) == (hint.move, hint.playouts)
    assert hint.values
    assert pickle.loads(pickle.dumps(hint._replace(playouts=1))).values == hint.values
