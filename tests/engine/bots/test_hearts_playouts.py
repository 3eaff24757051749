"""The Hearts bot's model against the real game, and the deals that it imagines."""

import random

import pytest

from cardwright import BadInput, evaluate, sample_hands
from cardwright.bots.trick_model import ImaginedDeal
from cardwright.core.card_sets import CARDS_IN, set_of
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.scoring import totals_after
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game
from tests.engine.bots.moments import trick_game
from tests.support.table import PACK, cards, legal, play, play_out, text


def test_a_playout_has_the_legal_cards_the_turns_and_the_score_of_the_game():
    rng = random.Random("playouts")
    for _ in range(150):
        game, _ = random_game("hearts", rng)
        game.deal()
        for _ in range(game.players * (game.phase == "passing") + rng.randrange(40)):
            game.apply(*choose(game, rng))
        view, seats = game.view(game.to_act[0]), range(game.players)
        hands = [set_of(game.view(seat).hand) for seat in seats]
        deal = ImaginedDeal(hands, [False] * game.players, 1)
        origin, model = Tactics(view), Tactics(view)
        model.restart(origin, deal)
        while not model.over:
            assert ", ".join(CARDS_IN[model.legal_cards()]) == legal(game)
            card, _ = model.choose(model.legal_cards())
            game.apply(model.turn, model.play_of(card))
            model.lay(card)
        play_out(game)
        assert tuple(totals_after(model.taken, model.totals, model.options)) == game.score().totals
        result = model.result()
        model.restart(origin, deal)
        assert model.finish()[0] == result


def samples(game, seat, **view):
    return [sample_hands(game.view(seat, **view), seed) for seed in range(30)]


HANDS = "3C-5C 2D-5D 2H-4H QS 2S AS", "2C 6C 6D-8D", "9D-JD 5H-AH", "AC QD-AD"
PASSES = "pass QS 2H 3H,pass 6D 7D 8D,pass 9D TD JD,pass QD KD AD"


@pytest.mark.parametrize("seed", [10**5000, 1.5, None], ids=["huge", "fraction", "none"])
def test_a_seed_that_cannot_be_one_is_refused(seed):
    with pytest.raises(BadInput, match="seed must be"):
        sample_hands(trick_game("hearts", *HANDS).view(0), seed)


def test_imagined_deals_keep_to_voids_passed_cards_and_cards_played():
    game = trick_game("hearts", *HANDS, moves=f"{PASSES},2C,6D,AC")
    for hands in samples(game, 0):
        assert [len(hand) for hand in hands] == [13, 12, 12, 12]
        assert hands[0] == game.view(0).hand
        assert {"QS", "2H", "3H"} <= set(hands[1])
        assert not set(hands[2]) & set(cards("2C-AC"))
        assert {card for hand in hands for card in hand} == set(PACK) - {"2C", "6D", "AC"}
    assert len(set(samples(game, 0))) == 30


def test_cards_on_their_way_to_a_seat_are_in_nobodys_hand():
    for hands in samples(trick_game("hearts", *HANDS, moves="pass QS 2H 3H"), 0):
        assert [len(hand) for hand in hands] == [10, 13, 13, 13]
        assert not {"QS", "2H", "3H"} & {card for hand in hands for card in hand}


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_the_seat_that_is_to_open_is_imagined_with_the_lowest_club(viewer):
    game = trick_game("hearts", *HANDS, moves=PASSES)
    assert all("2C" in hands[1] and len(hands[1]) == 13 for hands in samples(game, viewer))


def test_a_seat_that_led_unbroken_hearts_is_imagined_with_nothing_else():
    game = trick_game("hearts", "AC 2H-KH", "2C AH", "3C", "4C", passing=False)
    play(game, "2C,3C,4C,AC, 2H")
    assert {text(card.suit for card in hands[0]) for hands in samples(game, 2)} == {text("H" * 11)}


def test_a_view_without_its_history_still_rules_out_the_cards_that_it_shows():
    game = trick_game("hearts", passing=False)
    rng = random.Random(1)
    for _ in range(30):
        game.apply(*choose(game, rng))
    table = game.view().table
    shown = {*table.trick.cards, *table.last_trick.cards}
    shown.update(card for seat in table.seats for card in seat.taken)
    for hands in samples(game, 0, history=False):
        assert not shown & {card for hand in hands for card in hand}


def test_a_move_is_valued_by_the_chance_of_winning_the_game():
    def value(*scores):
        game = trick_game("hearts", "2C", passing=False, scores=list(scores))
        return evaluate(game.view(0))[0].value

    assert value(95, 10, 95, 95) < 3 < value(60, 40, 40, 40) < value(40, 40, 40, 40) < 50
    assert value(10, 95, 95, 95) > 95
