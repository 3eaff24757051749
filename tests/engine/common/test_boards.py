"""What a screen is given to draw."""

import pytest

import cardwright
from tests.support.table import dealt, makao, play


def facts(game, viewer, seat=None):
    return [fact.text for fact in game.view(viewer).board.facts if fact.seat == seat]


def piles(game, viewer=None):
    return [
        (pile.kind, pile.seat, pile.cards, pile.count) for pile in game.view(viewer).board.piles
    ]


def test_hearts_shows_the_tricks_and_each_seats_points():
    game = dealt("hearts", passing=False)
    play(game, "2C, 2D, 2H, 2S, 3C, 3D, 3H, QS, 4C, 4D")
    assert piles(game) == [
        ("trick", None, ("4C", "4D"), 2),
        ("last_trick", 0, ("3C", "3D", "3H", "QS"), 4),
        ("spread", 0, ("2H", "3H", "QS"), 3),
    ]
    assert game.view().board.piles[0].played_by == (0, 1)
    assert facts(game, None, 0) == ["2 tricks", "15 points"]
    assert facts(game, None) == ["No passing", "Hearts are broken", "Game to 100"]


@pytest.mark.parametrize("ruleset", ["hearts", "spades", "makao-london"])
def test_the_last_hand_allowed_is_not_said_to_be_played_to_the_target(ruleset):
    game, goals = cardwright.new_game(ruleset, seed=1, max_hands=2), []
    while game.phase != "over":
        game.deal()
        goals += [
            text.split()[0] for text in facts(game, None) if text.startswith(("Game", "Last"))
        ]
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, cardwright.suggest(game.view(seat), "novice").move)
    assert goals == ["Game", "Last"]


def test_only_the_viewer_is_prompted_and_told_what_it_received():
    game = dealt("hearts")
    assert facts(game, 1, 1) == ["Choose 3 cards to pass", "Pass left"]
    assert facts(game, 0, 1) == []
    play(game, "pass 2C 3C 4C, pass 2D 3D 4D, pass 2H 3H 4H, pass 2S 3S 4S")
    assert [game.view(seat).board.received for seat in (1, None)] == [("2C", "3C", "4C"), ()]


def test_spades_shows_bids_and_a_face_down_seat_no_trumps():
    game = dealt("spades")
    play(game, "blind nil, look, bid 3")
    assert (facts(game, 3, 0), facts(game, 3, 1)) == (["Blind nil"], ["Bid 3"])
    assert game.view(3).board.trumps == ()
    game.apply(3, "look")
    assert game.view(3).board.trumps[:2] == ("AS", "KS")


def test_makao_shows_its_piles_the_attack_and_what_drawing_takes():
    game = makao("2H 6C", "...", stock="QS KS AS")
    play(game, "2H makao")
    assert piles(game) == [("stock", None, (), 3), ("discards", None, ("2H",), 2)]
    assert facts(game, 1) == ["Clockwise", "An attack of 2 cards"]
    assert facts(game, 1, 0) == ["Makao!"]
    board = game.view(1).board
    labels = {fact.move: fact.code for fact in board.facts if fact.move}
    assert (labels, board.keeps_score) == ({"draw": "TAKE_ATTACK", "makao": "BOARD_MAKAO"}, False)
    assert game.view(1).to_dict()["board"] == board.to_dict()


def test_makao_says_what_a_joker_stands_for_and_when_a_drawn_card_does_not_fit():
    game = makao("XB ...", "...", variant="plawno")
    play(game, "XB=2H")
    assert facts(game, 1)[1:] == ["An attack of 2 cards", "The joker stands for the 2 of hearts"]
    game = makao("XB ...", "...", stock="QS", play_drawn_card=True)
    play(game, "XB, draw")
    assert "Play on the 9 of hearts" in facts(game, 1)
    assert "The card that you drew does not fit" in facts(game, 1, 1)
