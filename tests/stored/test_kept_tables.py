"""A worker keeps the tables that it saved, but never answers from one that is stale."""

from tests.support.hosting import ONE_SUIT_EACH, Hosted


def dealt(door):
    table = Hosted(door, stored=True)
    table.call("Deal", hands=ONE_SUIT_EACH)
    return table


def test_a_change_builds_on_what_another_replica_saved(replicas):
    table = dealt(replicas[0])
    table.move(0, "pass 3C 4C 5C", door=replicas[1])
    assert table.move(1, "pass 3D 4D 5D")["view"]["toAct"] == [2, 3]


def test_a_key_that_another_replica_replaced_gets_no_answer_of_any_kind(replicas):
    for method, fields in [
        ("PassCards", {"cards": ["3C", "4C", "5C"]}),
        ("PassCards", {"cards": ["3D", "4D", "5D"]}),  # it would be refused
        ("SetSeat", {}),  # it would change nothing
        ("Deal", {"requestId": "r"}),  # it would be a repeat
    ]:
        table = Hosted(replicas[0], stored=True)
        old = table.seats[0]
        table.call("Deal", old, requestId="r")
        table.touch(0, door=replicas[1])
        assert table.refusal(method, old, **fields) == "UNAUTHENTICATED BAD_KEY"


def test_a_key_that_another_replica_made_works(replicas):
    table = dealt(replicas[0])
    table.touch(0, door=replicas[1])
    assert table.move(0, "pass 3C 4C 5C")["version"] == 4


def test_a_game_that_another_replica_deleted_stays_deleted(replicas):
    table = dealt(replicas[0])
    table.call("DeleteGame", door=replicas[1])
    assert table.refusal("SetSeat", seat=0, bot="random") == "NOT_FOUND UNKNOWN_GAME"
