"""What the engine tells a screen, so that the screen need hold no rule."""

import random

import pytest

import cardwright
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game
from tests.support.table import makao, of_kind, play, table, text

MAKAO = [name for name, ruleset in cardwright.RULESETS.items() if ruleset.game == "makao"]


def said_of(card, ruleset, topic="card", **options):
    rules = cardwright.new_game(ruleset, **options).describe()
    return [
        text([rule.code.removeprefix("MAKAO_"), *rule.values.values()])
        for rule in rules
        if rule.topic == topic and (card in rule.cards or not card)
    ]


@pytest.mark.parametrize(
    ("ruleset", "card", "expected"),
    [
        ("makao", "KS", {"ATTACK_BACK 5", "ANSWER K 5"}),
        ("makao", "QH", {"ANSWER K 5"}),
        ("makao", "JD", {"DEMAND_RANK 5 T", "DRAW_UNTIL", "DEMAND_ANY"}),
        ("makao", "AD", {"DEMAND_OTHER_SUIT", "DEMAND_ANY"}),
        ("makao", "XB", {"REVERSE", "WILD", "KEEPS_FACE"}),
        ("makao", "9C", set()),
        ("makao-romanian", "7C", {"CANCEL", "WILD"}),
        ("makao-romanian", "XR", {"ATTACK 10", "ANSWER_ANY 10", "WILD", "KEEPS_FACE"}),
        ("makao-london", "KS", {"PASS_ON K"}),
        ("makao-london", "XB", set()),
        ("makao-plawno", "QC", {"AIM_ATTACK"}),
        ("makao-plawno", "QD", {"PASS_OVER"}),
        ("makao-plawno", "AS", {"DEMAND_SUIT", "DEMAND_ANY", "FITS_ON J"}),
        ("makao-polish", "QS", {"FREE"}),
        ("makao-polish", "3C", {"ATTACK 3", "ANSWER 3 3", "ANSWER_SUIT"}),
        ("makao-polish", "JD", {"DEMAND_ROUND 5 T", "DEMAND_ANY"}),
    ],
)
def test_a_cards_powers_are_described(ruleset, card, expected):
    assert set(said_of(card, ruleset)) == expected


def test_plain_and_removed_sevens_have_no_power():
    for sevens in ("plain", "removed"):
        assert said_of("7C", "makao-romanian", sevens=sevens) == []


def test_london_says_when_it_ends_and_what_each_card_costs():
    assert said_of("", "makao-london", "aim", target_score=200) == ["AIM_SCORED 200"]
    assert said_of("KH", "makao-london", "scoring") == ["CARD_POINTS 150"]


@pytest.mark.parametrize("ruleset", MAKAO)
def test_every_option_changes_the_description(ruleset):
    for option in cardwright.RULESETS[ruleset].options:
        values = (2, 6) if option.name == "players" else option.bounds or option.choices
        games = [cardwright.new_game(ruleset, **{option.name: v}) for v in values or (True, False)]
        assert len({game.describe() for game in games}) == len(games), option.name


def test_a_london_score_has_a_line_for_the_cards_of_each_value():
    game = makao("8H", "KH 6C 7C", "AS", variant="london")
    (scored,) = of_kind("hand_scored", play(game, "8H"))
    assert [(line.side, line.points, line.text) for line in scored.lines] == [
        (1, 150, "1 card left in hand, at 150 a card."),
        (1, 10, "2 cards left in hand, at 5 a card."),
        (2, 50, "1 card left in hand, at 50 a card."),
    ]
    assert game.view().score_lines == scored.lines


@pytest.mark.parametrize(
    ("move", "options", "expected"),
    [
        ("8H", {}, ("DRAW_CARDS", {"count": "1"})),
        ("3H", {}, ("TAKE_ATTACK", {"count": "3"})),
        ("KH", {"stock": "5C"}, ("TAKE_ATTACK", {"count": "2"})),
        ("JH rank=7", {}, ("DRAW_UNTIL_RANK", {"rank": "7"})),
        ("JH rank=7", {"stock": "5C 5D"}, ("DRAW_UNTIL_RANK", {"rank": "7"})),
        ("JH rank=7", {"stock": ""}, ("DRAW_CARDS", {"count": "1"})),
        ("JH rank=7", {"jack_draws_until": False}, ("DRAW_CARDS", {"count": "1"})),
        ("8H,draw", {"stock": ""}, ("DRAW_CARDS", {"count": "0"})),
        ("4H", {}, None),
        ("8H,draw", {"play_drawn_card": True}, None),
    ],
)
def test_the_view_says_what_a_draw_would_do(move, options, expected):
    game = makao(f"{move[:2]} ...", "...", **options)
    play(game, move)
    forecast = table(game).on_draw
    assert (forecast and (forecast.code, forecast.values)) == expected


def test_the_move_of_a_plain_joker_says_that_the_demand_still_stands():
    game = makao("AH ...", "XB ...")
    _, moved = play(game, "AH suit=S,XB")
    after = moved.for_seat(None).situation
    assert (after.face, after.top_discard, str(after.demand)) == ("AH", "XB", "suit=S")


@pytest.mark.parametrize("ruleset", MAKAO)
def test_each_move_tells_what_the_view_then_shows_and_no_history_keeps_it(ruleset):
    rng = random.Random(ruleset)
    game, _ = random_game(ruleset, rng)
    game.deal()
    for _ in range(200):
        if not game.to_act:
            break
        *shown, called = (situation := game.apply(*choose(game, rng))[0].situation)
        after = game.view(history=False).table
        assert shown == [getattr(after, name) for name in situation._fields[:-1]]
        assert called == tuple(number for number, seat in enumerate(after.seats) if seat.called)
    assert cardwright.load_game(game.dump()).view(0).to_dict() == game.view(0).to_dict()
