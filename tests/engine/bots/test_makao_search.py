"""The hands that the Makao bot imagines, and its playouts beside the real game."""

import random
from collections import Counter

import pytest

import cardwright
from cardwright import evaluate, sample_hands
from cardwright.makao.bot.choices import choices
from cardwright.makao.bot.playout import likely_lays
from cardwright.makao.bot.position import Position
from cardwright.moves import Play
from cardwright.registry import set_up
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import answer, random_game
from tests.support.table import makao, play, text

MAKAO = [name for name, ruleset in cardwright.RULESETS.items() if ruleset.game == "makao"]
every_ruleset = pytest.mark.parametrize("ruleset", MAKAO)
SHOWN = "face demand demand_turns clockwise pending amount attack_rank backwards extra_turns drawn"


def dealt_position(ruleset, options, dealt):
    rules = set_up(ruleset, options).rules
    position = Position(rules.powers, rules.options)
    for seat, hand in enumerate(dealt.hands):
        for card in hand:
            position.give(seat, card)
    position.face, *stock = dealt.stock
    position.discards, position.stock = [position.face], stock[::-1]
    return position


def assert_alike(position, game):
    view = game.view(position.turn, history=False)
    assert view.to_act == (() if position.over else (position.turn,))
    for name in SHOWN.split():
        assert getattr(position, name) == getattr(view.table, name), name
    assert tuple(position.cards(position.turn)[::-1]) == view.hand
    assert position.counts == [seat.card_count for seat in view.seats]
    assert position.owed == [seat.turns_owed for seat in view.table.seats]


@every_ruleset
def test_a_position_plays_as_the_game_does_and_leaves_out_no_listed_play(ruleset):
    rng = random.Random(ruleset)
    for _ in range(8):
        game, options = random_game(ruleset, rng)
        (shuffled,) = game.copy().deal()
        stock = sorted(shuffled.stock[: rng.randint(8, 40)], key=lambda card: card.rank == "X")
        position = dealt_position(ruleset, options, *game.deal(shuffled.hands, stock))
        for _ in range(80):
            seat, moves = position.turn, game.legal_moves(position.turn)
            plays = {choice.play(call=False): choice for choice in choices(position)}
            assert {move for move in moves if isinstance(move, Play)} <= plays.keys()
            for cards, faces in likely_lays(position):
                laid = [
                    f"{card}={face}" if card != face else card
                    for card, face in zip(cards, faces, strict=True)
                ]
                refusal = answer(game, seat, text(laid))
                assert refusal is None or refusal[0] == "BAD_TARGET"
            if plays and rng.random() < 0.9:
                move = rng.choice(list(plays))
                position.lay(*plays[move])
            else:
                move = "end" if position.may_end() else "draw"
                position.decline()
            game.apply(seat, move)
            assert_alike(position, game)
            if position.over:
                break


def sampled(game, viewer, seat):
    return [sample_hands(game.view(viewer), seed)[seat] for seed in range(40)]


@every_ruleset
def test_sampled_hands_have_the_right_sizes_and_only_cards_that_can_be_held(ruleset):
    rng = random.Random(ruleset)
    for _ in range(6):
        game, options = random_game(ruleset, rng)
        (dealt,) = game.deal()
        pack, discards = Counter(set_up(ruleset, options).rules.pack), [dealt.face]
        for number in range(200):
            for event in game.apply(*choose(game, rng)):
                if event.kind == "restocked":
                    del discards[:-1]
                discards += getattr(getattr(event, "move", None), "cards", ())
                discards += filter(None, [getattr(event, "played", None)])
            if not game.to_act:
                break
            if number % 25 == 0:
                viewer = rng.choice([None, *range(game.players)])
                view = game.view(viewer)
                hands = sample_hands(view, number)
                assert list(map(len, hands)) == [seat.card_count for seat in view.seats]
                assert viewer is None or hands[viewer] == view.hand
                assert Counter([*discards, *(card for hand in hands for card in hand)]) <= pack


def test_cards_drawn_after_a_restock_are_sampled_from_the_discards():
    game = makao("7H 8H 5H 5C", "6H TH 5D 5S", stock="")
    play(game, "7H,6H,8H,TH,draw,draw")
    discarded = {"6H", "7H", "8H"}  # and the 9, which seat 0 drew
    assert {text(discarded & set(hand)) for hand in sampled(game, 0, 1)} == discarded


def test_cards_drawn_in_search_of_a_rank_are_not_of_that_rank():
    game = makao("JH 5C", "5D", stock="2D-4D 2S-6S 8S-AS 7S")
    play(game, "JH rank=7 makao,draw")
    sevens = [sum(card.rank == "7" for card in hand) for hand in sampled(game, 0, 1)]
    assert max(sevens) == 1


def test_a_seat_that_drew_is_thought_to_lack_what_fitted_until_it_shows_otherwise():
    def imagined_hearts(moves):
        game = makao("7H 8H 6H", "TH 5H 5C 5D 5S 6D 6S 6C", stock="8S TS 8D", jokers=False)
        play(game, moves)
        lookahead = cardwright.RULESETS["makao"].bot.lookahead(game.view(0))
        hands = [lookahead.imagine()[0].cards(1) for _ in range(60)]
        return max(sum(card.suit == "H" for card in hand) for hand in hands)

    assert imagined_hearts("7H,draw") == 1  # the card that it drew
    assert imagined_hearts("7H,draw,8H,TH,draw,5H") > 1


def test_every_demand_and_none_is_evaluated_and_so_is_drawing():
    game = makao("AH 9H 5C", "...", face="AS")
    moves = {str(found.move) for found in evaluate(game.view(0))}
    assert moves == set(map(str, game.legal_moves(0)))


def test_a_london_hand_is_worth_the_chance_of_winning_the_game():
    def worth_of_going_out(scores):
        game = makao("8H", "AS 6C", variant="london", scores=scores, open_hands=True)
        game.apply(0, "makao")
        return next(found.value for found in evaluate(game.view(0)) if str(found.move) == "8H")

    assert worth_of_going_out([400, 450]) == 100
    assert 0 < worth_of_going_out([450, 0]) < 20 < 50 < worth_of_going_out([0, 0]) < 70
