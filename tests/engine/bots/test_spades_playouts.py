"""The bot's imagined deals and playouts, held against `Game`."""

import random

import pytest

import cardwright
from cardwright import evaluate, sample_hands, suggest
from cardwright.bots.trick_model import ImaginedDeal
from cardwright.moves import Pass
from cardwright.spades.bot.opening import Opening
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game

RULESETS = [name for name, ruleset in cardwright.RULESETS.items() if ruleset.game == "spades"]
HOUSE_RULES = [
    dict(high_trumps="jokers_deuces", first_lead="two_of_clubs"),
    dict(bidding="whiz"),
    dict(bidding="mirror"),
    dict(bidding="suicide", nil_exchange="any", auction=True, blind_nil="always"),
]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_playout_keeps_the_rules_of_the_game_from_the_first_bid_to_the_score(ruleset):
    rng = random.Random(ruleset)
    for _ in range(40):
        game, _ = random_game(ruleset, rng)
        (dealt,) = game.deal()
        for seat in range(4):
            if not game.view(seat).hand:
                game.apply(seat, "look")
        opening, first_bid = Opening(game.view(0)), rng.choice(game.legal_moves(0))
        model, pack = opening.scratch, opening.scratch.pack
        deal = ImaginedDeal([pack.set_of(hand) for hand in dealt.hands], [False] * 4, 1)
        opening.open_play(deal, first_bid)

        for seat, bid in enumerate(model.stakes.bids):
            game.apply(seat, bid)
        if game.phase == "naming_trump":
            game.apply(game.to_act[0], suggest(game.view(game.to_act[0])).move)
        while game.phase == "passing":
            game.apply(game.to_act[0], suggest(game.view(game.to_act[0])).move)
        assert [pack.cards_in[hand] for hand in model.held] == [game.view(s).hand for s in range(4)]
        while not model.over:
            assert game.to_act == (model.turn,)
            assert game.legal_moves(model.turn) == pack.plays_in[model.legal_cards()]
            card, _ = model.choose(model.legal_cards())
            game.apply(model.turn, model.play_of(card))
            model.lay(card)

        tricks = [seat.tricks for seat in game.view().table.seats]
        assert model.result() == model.stakes.outlook.worths(model.stakes.bids, tricks)[0]
        score = game.score()
        if score.winners and not score.draw:
            assert (model.result() > 5_000) == (0 in score.winners)


def as_dealt(view, hands):
    """Give each seat back the cards that it played, and undo the viewer's exchange."""
    hands, moves = [list(hand) for hand in hands], []
    for event in reversed(view.history):
        if event.kind == "moved":
            moves.insert(0, (event.seat, event.move))
        if event.kind == "moved" and event.count:
            cards = event.move.cards or view.table.received
            hands[event.seat] += cards
            if isinstance(event.move, Pass):
                moves[0] = event.seat, Pass(cards)
                for card in cards:
                    hands[(event.seat + 2) % 4].remove(card)
    return hands, moves


@pytest.mark.parametrize(
    "options", [{}, *HOUSE_RULES, dict(bidding="whiz", nil_exchange="any")], ids=str
)
def test_a_sampled_deal_could_have_led_to_the_very_same_view(options):
    rng, compared = random.Random(str(options)), 0
    for number in range(25):
        game = cardwright.new_game("spades-standard", seed=number, **options)
        game.deal()
        while game.to_act:
            game.apply(*choose(game, rng))
            if rng.random() > 0.1 or not game.to_act:
                continue
            view = game.view(rng.choice([None, 0, 1, 2, 3]))
            hands = sample_hands(view, number)
            assert list(map(len, hands)) == [seat.card_count for seat in view.seats]
            passers = {e.seat for e in view.history if e.kind == "moved" and type(e.move) is Pass}
            if any(view.seat is None or (seat - view.seat) % 2 for seat in passers):
                continue  # a pass that the viewer did not see cannot be undone
            dealt, moves = as_dealt(view, hands)
            twin = cardwright.new_game("spades-standard", **options)
            twin.deal(dealt)
            for move in moves:
                twin.apply(*move)
            seen = twin.view(view.seat)
            assert (seen.hand, seen.table, seen.to_act) == (view.hand, view.table, view.to_act)
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("options", HOUSE_RULES[::3], ids=str)
def test_every_choice_before_the_play_can_be_evaluated(options, monkeypatch):
    monkeypatch.setattr(cardwright.bots.search, "PLAYOUTS_PER_MOVE", 8)
    game = cardwright.new_game("spades-standard", seed=2, **options)
    game.deal()
    while game.phase != "playing":
        view = game.view(game.to_act[0])
        found = evaluate(view)
        for evaluation in found:
            game.copy().apply(view.seat, evaluation.move)
            assert 0 < evaluation.value < 100
        assert suggest(view).move in [evaluation.move for evaluation in found]
        game.apply(view.seat, found[0].move)
