"""A snapshot or a record names only the options that differ from the defaults.

So a default that moved would change saved games. These never change; a new option adds to them.
"""

import pytest

from cardwright import RULESETS, new_game

HEARTS = dict(
    players=4,
    target_score=100,
    passing=True,
    queen_breaks_hearts=False,
    points_on_first_trick=False,
    moon="add",
    jack_of_diamonds=False,
    sun=False,
)
SPADES = dict(
    scoring="tricks",
    partnerships=True,
    auction=False,
    first_lead="two_of_clubs",
    must_break_trump=False,
    blind_nil="always",
    nil_tricks_help_partner=False,
    target_score=500,
    losing_score=None,
    high_trumps="none",
    bidding="free",
    min_contract=0,
    nil_exchange="never",
    nil_value=100,
    ten_for_200=False,
    bag_limit=10,
)
EVERY_MAKAO = dict(players=4, decks=None, open_hands=False, play_drawn_card=False, makao_penalty=1)
MAKAO = EVERY_MAKAO | dict(
    jokers=True,
    jack_draws_until=None,
    sets="powers",
    free_queens=False,
    attack_answers="rank",
    rank_demand="next",
)
DEFAULTS = {
    "hearts": HEARTS,
    "spades": SPADES,
    "spades-cutthroat": SPADES | dict(partnerships=False),
    "spades-auction": SPADES | dict(auction=True),
    "spades-standard": SPADES
    | dict(
        scoring="standard",
        first_lead="left_of_dealer",
        must_break_trump=True,
        blind_nil="when_behind",
    ),
    "makao": MAKAO,
    "makao-romanian": EVERY_MAKAO | dict(jokers=True, sevens="cancel"),
    "makao-london": EVERY_MAKAO | dict(makao_penalty=2, target_score=500),
    "makao-plawno": EVERY_MAKAO | dict(jokers=True, jack_draws_until=None),
    "makao-polish": MAKAO
    | dict(
        sets="any",
        free_queens=True,
        attack_answers="rank_or_suit",
        rank_demand="round",
        jokers=False,
        jack_draws_until=False,
        play_drawn_card=True,
        makao_penalty=5,
    ),
}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_default_moves(ruleset):
    options = RULESETS[ruleset].options
    assert {option.name: option.default for option in options} == DEFAULTS[ruleset]
    assert new_game(ruleset).view().max_hands == 500


@pytest.mark.parametrize("ruleset", ["makao", "makao-plawno"])
@pytest.mark.parametrize(("players", "decks", "draws_until"), [(5, 1, True), (6, 2, False)])
def test_nor_does_one_that_goes_by_the_players(ruleset, players, decks, draws_until):
    options = new_game(ruleset, players=players).view().table.options
    assert (options.decks, options.jack_draws_until) == (decks, draws_until)
