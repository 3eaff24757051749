"""A format gains a field, as two releases that differ by one line would see it."""

from typing import NamedTuple

import pytest

from cardwright import BadInput, load_game, new_game
from cardwright.hearts.rules import HeartsRules
from cardwright.saving import versions
from cardwright.saving.codecs import BYTE, TEXT, Layout, added, many, optional, record, records
from tests.support.table import error_of


class Seat(NamedTuple):
    name: str
    badge: str = "whatever the class says"


class Bench(NamedTuple):
    seats: tuple
    guest: Seat | None
    host: Seat
    waiting: tuple = ()


def bench(seat_fields, **bench_fields):
    fields = dict(name=TEXT, **seat_fields)
    seat = record(Seat, **fields)
    return record(
        Bench, seats=many(seat), guest=optional(seat), host=records({Seat: fields}), **bench_fields
    )


BADGE = dict(badge=added(TEXT, "none"))
EARLIER = bench({})
LATER = bench(BADGE, waiting=added(many(record(Seat, name=TEXT, **BADGE)), ()))
ANN, GOLD = Seat("Ann", "none"), Seat("Bo", "gold")
USUAL = Bench((ANN, ANN), ANN, ANN)
USING_IT = [
    USUAL._replace(seats=(ANN, GOLD)),
    USUAL._replace(guest=GOLD),
    USUAL._replace(host=GOLD, guest=None),
    USUAL._replace(waiting=(GOLD, ANN)),
]


def test_older_data_gets_the_default_that_the_format_states():
    assert versions.load(LATER, versions.dump(EARLIER, USUAL)) == USUAL


@pytest.mark.parametrize("value", USING_IT)
def test_an_added_field_is_kept_wherever_it_stands(value):
    data = versions.dump(LATER, value)
    assert (data[0], versions.load(LATER, data)) == (2, value)


@pytest.mark.parametrize("value", USING_IT)
def test_a_reader_that_lacks_the_field_refuses_rather_than_drops_it(value):
    with pytest.raises(versions.Unreadable):
        versions.load(EARLIER, versions.dump(LATER, value))


def test_a_hand_gains_a_field_in_one_line(monkeypatch):
    game = new_game("hearts", seed=1)
    game.deal()
    before = game.dump()
    with monkeypatch.context() as later:
        layout = Layout(**HeartsRules.layout.codecs, luck=added(BYTE, 3))
        later.setattr(HeartsRules, "layout", layout)
        game = load_game(before)
        assert (game._state.hand.luck, game.dump()) == (3, before)
        game._state.hand.luck = 7
        after = game.dump()
        assert load_game(after)._state.hand.luck == 7
    error = error_of(load_game, after)
    assert (type(error), error.reason, "Upgrade" in str(error)) == (BadInput, "BAD_SNAPSHOT", True)
