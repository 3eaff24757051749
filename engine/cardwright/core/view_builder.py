"""The one place where state becomes a view."""

from operator import itemgetter
from typing import Any, NamedTuple

from cardwright.cards import Cards
from cardwright.core.hand import OVER, Phase, dealer_of
from cardwright.core.secrecy import may_see, seen
from cardwright.core.shuffle import commitment
from cardwright.core.state import State
from cardwright.explanations import ScoreLine
from cardwright.moves import Move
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


def view_of(state: State, viewer: int | None, with_history: bool) -> View[Any]:
    past = state.history.events() if with_history else ()
    history = tuple([event.for_seat(viewer) for event in past])
    return View._make(_in_view_order((*common_part(state), *own_part(state, viewer), history)))


def common_part(state: State) -> CommonPart:
    hand, sheet, rules = state.hand, state.sheet, state.setup.rules
    phase, seed = hand.phase, state.history.seed
    return CommonPart(
        ruleset=state.setup.ruleset.id,
        phase=phase,
        to_act=hand.to_act,
        seats=_seats(state),
        dealer=dealer_of(sheet.hands_played - (phase is OVER), rules.players),
        hands_played=sheet.hands_played,
        max_hands=state.setup.max_hands,
        winners=sheet.winners(),
        draw=sheet.is_draw(rules.sides),
        seeded=state.seeded,
        given_deal=state.given_deal,
        commitment=seed and commitment(seed),
        score_lines=() if hand.to_act or not sheet.rows else _score_lines(state),
    )


def own_part(state: State, viewer: int | None) -> OwnPart:
    hand = state.hand
    table = state.setup.rules.table_view(hand, viewer)
    if viewer is None:
        return OwnPart(table)
    return OwnPart(
        table=table,
        seat=viewer,
        hand=seen(hand.cards(viewer), viewer, viewer, hand.audience(viewer)),
        legal_moves=hand.legal_moves(viewer),
        pass_count=hand.pass_count(viewer),
        sets=hand.sets(viewer),
        turn=state.turns[viewer],
    )


def _score_lines(state: State) -> tuple[ScoreLine, ...]:
    if state.phase is OVER and not state.sheet.ends_game(state.setup.rules, state.setup.max_hands):
        return ()  # it was stopped, and the cards were cleared away
    totals, bags = state.sheet.totals_before(), state.history.bags_before
    return state.setup.rules.score_hand(state.hand, totals, bags).lines


def _seats(state: State) -> tuple[SeatView, ...]:
    hand, sheet = state.hand, state.sheet
    last_points = sheet.last_points()
    seats = []
    for seat, side in enumerate(state.setup.rules.sides):
        audience = hand.audience(seat)
        seats.append(
            SeatView(
                hand.card_count(seat),
                hand.cards(seat) if may_see(seat, None, audience) else (),
                side,
                sheet.totals[seat],
                sheet.bags[seat],
                last_points[seat],
                sheet.places[seat] if sheet.places else 0,
            )
        )
    return tuple(seats)
