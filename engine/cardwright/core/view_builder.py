"""The one place where state becomes a view."""

from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from cardwright.cards import Cards
from cardwright.core.hand import dealer_of
from cardwright.core.scores import Sheet
from cardwright.core.state import Setup, State
from cardwright.explanations import ScoreLine
from cardwright.moves import Move
from cardwright.phases import OVER, Phase
from cardwright.secrecy import seen
from cardwright.views import SeatView, View


class CommonPart(NamedTuple):
    """The fields of a `View` that are the same for every viewer."""

    ruleset: str
    phase: Phase
    to_act: tuple[int, ...]
    seats: tuple[SeatView, ...]
    dealer: int
    hands_played: int
    max_hands: int
    winners: tuple[int, ...]
    draw: bool
    seeded: bool
    given_deal: bool
    commitment: str
    score_lines: tuple[ScoreLine, ...]


class OwnPart(NamedTuple):
    """The others, but for the history."""

    table: Any
    seat: int | None = None
    hand: Cards = ()
    legal_moves: tuple[Move, ...] = ()
    pass_count: int = 0
    sets: tuple[Cards, ...] = ()
    turn: int = 0


_in_view_order = itemgetter(
    *map((*CommonPart._fields, *OwnPart._fields, "history").index, View._fields)
)


# A bot takes a view before every move, so these are built as plain tuples, in the order of the
# fields above, and what lasts for a whole hand is cached.
_new = tuple.__new__


def view_of(state: State, viewer: int | None, with_history: bool) -> View[Any]:
    history = state.history.seen_by(viewer) if with_history else ()
    return _new(View, _in_view_order(_common(state) + _own(state, viewer) + (history,)))


def common_part(state: State) -> CommonPart:
    return _new(CommonPart, _common(state))


def own_part(state: State, viewer: int | None) -> OwnPart:
    return OwnPart(*_own(state, viewer))


def _common(state: State) -> tuple[Any, ...]:
    hand, sheet, setup = state.hand, state.sheet, state.setup
    phase, to_act = hand.phase, hand.to_act
    scores, standing = _by_the_sheet(setup, sheet, phase is OVER)
    seats = tuple(map(_seat, hand.card_counts(), hand.open_cards(), scores))
    lines = () if to_act or not sheet.rows else _score_lines(state)
    trust = state.seeded, state.given_deal, state.history.commitment()
    return (setup.ruleset, phase, to_act, seats, *standing, *trust, lines)


def _own(state: State, viewer: int | None) -> tuple[Any, ...]:
    hand = state.hand
    table = state.setup.rules.table_view(hand, viewer)
    if viewer is None:
        return OwnPart(table)
    held = seen(hand.cards(viewer), viewer, viewer, hand.audience(viewer))
    moves, pass_count, sets = hand.legal_moves(viewer), hand.pass_count(viewer), hand.sets(viewer)
    return table, viewer, held, moves, pass_count, sets, state.turns[viewer]


@lru_cache(maxsize=1024)
def _by_the_sheet(setup: Setup, sheet: Sheet, over: bool) -> tuple[tuple[Any, ...], ...]:
    """The fields of each seat from `side` on, and those of the view from `dealer` to `draw`."""
    sides, played = setup.rules.sides, sheet.hands_played
    places = sheet.places or (0,) * len(sides)
    scores = tuple(zip(sides, sheet.totals, sheet.bags, sheet.last_points(), places, strict=True))
    dealer = dealer_of(played - over, len(sides))
    return scores, (dealer, played, setup.max_hands, sheet.winners(), sheet.is_draw(sides))


@lru_cache(maxsize=4096)
def _seat(count: int, cards: Cards, score: tuple[int, ...]) -> SeatView:
    return SeatView(count, cards, *score)


def _score_lines(state: State) -> tuple[ScoreLine, ...]:
    if state.phase is OVER and not state.sheet.ends_game(state.setup.rules, state.setup.max_hands):
        return ()  # it was stopped, and the cards were cleared away
    totals, bags = state.sheet.totals_before(), state.history.bags_before
    return state.setup.rules.score_hand(state.hand, totals, bags).lines
