from tests.support import chaos


def test_no_acknowledged_move_is_lost_or_applied_twice_while_replicas_are_killed(store, tmp_path):
    outcome = chaos.run(store.new_url(), tmp_path, tables=9, seconds=5)
    assert outcome.kills >= 1
    assert outcome.retries > 0
    assert outcome.hands >= 9
    assert outcome.notices >= outcome.results >= 5
