import pytest

from cardwright import RULESETS
from tests.support.games import games_folder, on_path

# Tests that go through every ruleset mean our own, whatever else is installed here.
RULESETS.data = {
    one.id: one for one in RULESETS.values() if one.game in ("hearts", "spades", "makao")
}


@pytest.fixture(scope="module")
def example_games():
    """Oh Hell and Go Fish are installed. Gives their folder."""
    with on_path(games_folder()):
        yield games_folder()
