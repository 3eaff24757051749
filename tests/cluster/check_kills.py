import pytest

from tests.support import chaos


@pytest.mark.parametrize("group", chaos.GROUPS)
def test_no_move_or_turn_is_lost_while_primaries_are_killed_and_slots_move(group, tmp_path):
    outcome = chaos.run_on_group(group, tmp_path, tables=9, seconds=1)
    assert outcome.kills >= 1
    assert outcome.retries > 0
    assert outcome.notices >= outcome.results >= 9
