"""The one place where state becomes a view."""

from typing import Any

from cardwright.core.hand import OVER, dealer_of
from cardwright.core.secrecy import may_see, seen
from cardwright.core.shuffle import commitment
from cardwright.core.state import State
from cardwright.explanations import ScoreLine
from cardwright.views import SeatView, View


def view_of(state: State, viewer: int | None, with_history: bool) -> View[Any]:
    hand, sheet, rules = state.hand, state.sheet, state.setup.rules
    phase, seed = state.phase, state.history.seed
    past = state.history.events() if with_history else ()
    seated = viewer is not None
    seat = viewer or 0
    return View(
        ruleset=state.setup.ruleset.id,
        seat=viewer,
        phase=phase,
        to_act=hand.to_act,
        hand=seen(hand.cards(seat), seat, viewer, hand.audience(seat)) if seated else (),
        legal_moves=hand.legal_moves(seat) if seated else (),
        pass_count=hand.pass_count(seat) if seated else 0,
        sets=hand.sets(seat) if seated else (),
        turn=state.turns[seat] if seated else 0,
        seats=_seats(state),
        dealer=dealer_of(sheet.hands_played - (phase is OVER), rules.players),
        hands_played=sheet.hands_played,
        max_hands=state.setup.max_hands,
        winners=sheet.winners(),
        draw=sheet.is_draw(rules.sides),
        seeded=state.seeded,
        given_deal=state.given_deal,
        commitment=seed and commitment(seed),
        table=rules.table_view(hand, viewer),
        history=tuple([event.for_seat(viewer) for event in past]),
        score_lines=() if hand.to_act or not sheet.rows else _score_lines(state),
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
