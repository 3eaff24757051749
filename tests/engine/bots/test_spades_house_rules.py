import pytest

from cardwright import suggest
from cardwright.advice.arena import Match, estimate


def player(level):
    return lambda view: suggest(view, level).move


@pytest.mark.parametrize(
    "options",
    [
        dict(high_trumps="jokers_deuces"),
        dict(bidding="whiz"),
        dict(bidding="mirror"),
        dict(bidding="suicide"),
        dict(min_contract=4),
        dict(nil_exchange="any"),
        dict(nil_value=50),
        dict(ten_for_200=True),
        dict(bag_limit=5),
    ],
    ids=str,
)
def test_tactics_beats_random_under_a_house_rule(options):
    match = Match("spades-standard", options, player("tactics"), player("random"))
    for _ in range(16):
        match.play_deal("house rules")
    wins = estimate([outcome.wins for outcome in match.outcomes])
    assert wins.mean - wins.margin > 0.5
