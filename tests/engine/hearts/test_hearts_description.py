import pytest

from cardwright import RULESETS, new_game
from tests.support.table import cards


def rules(**options):
    return new_game("hearts", **options).describe()


def said_only_with(**options):
    return [rule.text for rule in rules(**options) if rule not in rules()]


def test_the_rules_in_force_give_the_aim_the_play_the_scoring_and_the_cards():
    assert [(rule.topic, rule.code) for rule in rules()] == [
        ("aim", "HEARTS_AIM"),
        ("play", "HEARTS_PASS"),
        ("play", "HEARTS_FIRST_LEAD"),
        ("play", "HEARTS_TRICKS"),
        ("play", "HEARTS_CLEAN_FIRST_TRICK"),
        ("play", "HEARTS_BREAKING"),
        ("scoring", "HEARTS_MOON_ADD"),
        ("card", "HEARTS_HEART_WORTH"),
        ("card", "HEARTS_CARD_WORTH"),
    ]


def test_each_card_that_scores_is_named_with_its_points():
    powers = [rule for rule in rules(jack_of_diamonds=True) if rule.topic == "card"]
    worth = {card: rule.values["points"] for rule in powers for card in rule.cards}
    assert worth == dict.fromkeys(cards("2H-AH"), "1") | {"QS": "13", "JD": "-10"}


def test_five_players_are_told_of_their_pack_their_pass_and_their_first_lead():
    assert said_only_with(players=5) == [
        "The pack is without the 2 of clubs and the 2 of diamonds.",
        "Before play, pass 3 cards: left, right, then a hand with no pass.",
        "Whoever holds the 3 of clubs leads it to the first trick.",
    ]


@pytest.mark.parametrize("option", RULESETS["hearts"].options, ids=lambda option: option.name)
def test_every_option_changes_what_is_said(option):
    for value in option.choices or option.bounds or (True, False):
        assert bool(said_only_with(**{option.name: value})) == (value != option.default)
