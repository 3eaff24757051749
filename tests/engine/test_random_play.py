import pytest

from cardwright import RULESETS
from cardwright.testing import check_ruleset


@pytest.mark.parametrize("ruleset", RULESETS)
def test_random_games_keep_their_cards_their_promises_and_their_secrets(ruleset):
    tally = check_ruleset(ruleset, 15)
    # Each check must really have had something to look at.
    assert min(tally["accepted"], tally["refused"], tally["swaps"]) >= 15
