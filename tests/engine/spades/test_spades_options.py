"""Which options go together, and how the rules in force are told."""

import pytest

import cardwright
from tests.support.table import error_of


@pytest.mark.parametrize(
    ("ruleset", "options", "other"),
    [
        ("spades-auction", dict(high_trumps="jokers"), "auction"),
        ("spades-auction", dict(bidding="whiz"), "auction"),
        ("spades-auction", dict(bidding="mirror"), "auction"),
        ("spades", dict(bidding="whiz", high_trumps="jokers_deuce"), "high_trumps"),
        ("spades", dict(bidding="mirror", min_contract=4), "min_contract"),
        ("spades-cutthroat", dict(bidding="suicide"), "partnerships"),
        ("spades-cutthroat", dict(min_contract=1), "partnerships"),
        ("spades-cutthroat", dict(nil_exchange="blind"), "partnerships"),
        ("spades", dict(ten_for_200=True), "scoring"),
        ("spades", dict(bag_limit=0), "scoring"),
        ("spades-standard", dict(bag_limit=5, scoring="tricks"), "scoring"),
    ],
)
def test_a_clash_names_both_options(ruleset, options, other):
    error, field = error_of(cardwright.new_game, ruleset, **options), next(iter(options))
    assert (error.reason, error.details) == ("BAD_OPTION", {"field": field, "other": other})
    assert field in error.message and other in error.message


def test_a_default_needs_nothing():
    defaults = dict(bidding="free", min_contract=0, nil_exchange="never", bag_limit=10)
    game = cardwright.new_game("spades-cutthroat", auction=True, high_trumps="none", **defaults)
    assert game.phase == "waiting"


@pytest.mark.parametrize(("limit", "most"), [(5, 4), (1, 0), (0, 0)])
def test_resumed_bags_are_below_the_limit_or_none(limit, most):
    def resumed(bags):
        return cardwright.new_game("spades-standard", bag_limit=limit, bags=[bags, 0, bags, 0])

    assert resumed(most).score().bags == (most, 0, most, 0)
    assert error_of(resumed, most + 1).details == {"field": "bags", "other": "bag_limit"}


def rules(ruleset="spades-standard", **options):
    return cardwright.new_game(ruleset, **options).describe()


def values(code, **options):
    (rule,) = [rule for rule in rules(**options) if rule.code == code]
    return rule.values


def test_every_value_of_every_option_changes_the_rules_in_force():
    usual = dict(blind_nil="always")
    for option in cardwright.RULESETS["spades-standard"].options:
        tried = option.choices or option.bounds or (False, True)
        told = {rules(**usual | {option.name: value}) for value in tried}
        assert len(told) == len(tried), option.name


def test_the_rules_give_the_figures_in_force():
    assert values("TAKE_YOUR_BID", target_score=300) == {"target": "300"}
    assert values("BLIND_NIL_VALUE", nil_value=50) == {"points": "100"}
    assert values("BAG_LIMIT", bag_limit=5) == {"limit": "5", "penalty": "50"}
    assert values("CLUB_HOLDER_LEADS", ruleset="spades", high_trumps="jokers") == {"card": "3C"}


def test_each_high_trump_is_described_from_the_top():
    special = [rule for rule in rules(high_trumps="jokers_deuces") if rule.topic == "card"]
    assert [rule.cards for rule in special] == [("XR",), ("XB",), ("2D",), ("2S",)]


def test_blind_nil_is_not_described_where_nobody_can_bid_it():
    assert not any("blind" in rule.text for rule in rules(bidding="whiz", nil_exchange="blind"))
