"""NumPy's integers do wherever a number does, and nothing that comes back holds one."""

import json

import numpy as np
import pytest

import cardwright
from cardwright import kit, new_game
from cardwright.moves import Bid, Catch, Play
from tests.support.table import bad_option, error_of, play_out


def everything(n):
    """Each call that takes a number, with `n` making the numbers."""
    game = new_game(
        "spades-standard",
        seed=n(7),
        scores=[n(10), n(20), n(10), n(20)] if n is int else np.array([10, 20, 10, 20], n),
        bags=[n(1)] * 4,
        hands_played=n(4),
        target_score=n(120),
        max_hands=n(9),
    )
    game.deal()
    view = game.view(n(0))
    shown = [view, *game.apply(n(0), Bid(n(3)))]
    found = [game.turn(n(0)), game.legal_moves(n(1)), cardwright.sample_hands(view, n(1))]
    found += [cardwright.suggest(view, "search", seed=n(1), playouts=n(50))]
    found += [cardwright.sample_game(view, n(1)).dump()]
    found += [Catch(n(1)).seat, Play(("QC",), target=n(1)).target, kit.Verb("a seat")(n(1)).args]
    found += cardwright.arena("hearts", "random", deals=n(2), seed=n(1), players=n(3))
    play_out(game)
    record = game.record()
    [hand] = record["hands"]
    moves = [[n(seat), move] for seat, move in hand["moves"][:5]]
    short = record | {"version": n(1), "hands": [{"deal": hand["deal"], "moves": moves}]}
    found += [[step.seat for step in cardwright.replay(short)], cardwright.review(short, n(0))]
    hand["totals"] = [total if n is int else np.int64(total) for total in hand["totals"]]
    found += cardwright.check_record(record)
    shown += game.stop(n(1))
    return repr(found), json.dumps([each.to_dict() for each in shown]), game.dump()


@pytest.mark.parametrize("kind", [np.int64, np.uint8])
def test_they_give_what_plain_numbers_give(kind):
    assert everything(kind) == everything(int)


def test_they_are_checked_as_plain_numbers_are():
    assert error_of(new_game("hearts").view, np.int64(4)).details["seat"] == "4"
    for value in (np.int64(9), np.float64(4), np.True_):
        assert bad_option("hearts", players=value) == "players"
