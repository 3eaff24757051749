"""A table's rematches have an end. So many games are played on the table itself, for speed."""

import time

from cardwright import new_game, suggest
from cardwright_service.tables import rematches, results, seating
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import NO_KEY, key_hash
from cardwright_service.tables.table import Seat, Table
from tests.support.table import error_of


def table_for_two():
    keys = [key_hash("host"), key_hash("spectator"), NO_KEY, key_hash("0"), key_hash("1")]
    game = new_game("makao", players=2, seed=1)
    return Table("0" * 24, True, game, [Seat(), Seat()], keys, saved_at=time.time())


def test_a_table_holds_1000_games():
    table = table_for_two()
    for number in range(1000):
        draft = Draft(table)
        if number:
            rematches.rematch(draft, None, True)
        draft.deal()
        seating.resign(draft, 0)
        results.settle(draft)
        seating.reset(draft, 0, key_hash("0"), None, None)
    assert error_of(rematches.rematch, Draft(table), None, True).reason == "TOO_MANY_REMATCHES"


def test_a_table_holds_8_mib_of_records():
    table = table_for_two()
    table.record_bytes = 8 * 1024 * 1024 - 1
    draft = Draft(table)
    draft.deal()
    while to_act := table.game.to_act:
        draft.move(to_act[0], suggest(table.game.view(to_act[0])).move)
    results.settle(draft)
    assert error_of(rematches.rematch, Draft(table), None, True).reason == "TOO_MANY_REMATCHES"
