"""A game of any ruleset: a series of hands and their score."""

from collections.abc import Sequence
from typing import Any

from cardwright.core.deals import Deal
from cardwright.core.hand import Hand
from cardwright.core.history import History
from cardwright.core.options import Option
from cardwright.core.recording import record_of
from cardwright.core.scores import Score, Sheet, resumed_sheet
from cardwright.core.shuffle import hand_seed, new_secret, rematch_secret
from cardwright.core.state import Setup, State
from cardwright.core.view_builder import CommonPart, OwnPart, common_part, own_part, view_of
from cardwright.errors import BadInput, IllegalMove, excerpt, whole
from cardwright.events import Events, GameOver, HandScored
from cardwright.explanations import Rule
from cardwright.moves import Move, Play
from cardwright.phases import OVER, WAITING, Phase
from cardwright.registry import describe, set_up
from cardwright.snapshot import dump_state, load_state
from cardwright.views import View


class Game:
    """Made by `new_game` or `load_game`. A refused call changes nothing."""

    __slots__ = ("_state", "players", "to_act")

    def __init__(self, state: State) -> None:
        self._state = state
        self.players = state.setup.rules.players
        self.to_act = state.hand.to_act  # the seats that the game waits for, ascending

    @property
    def ruleset(self) -> str:
        return self._state.setup.ruleset

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def arranged(self) -> bool:
        """Whether a seed, a given deal or a resumed score had a part in this game."""
        state = self._state
        return state.seeded or state.given_deal or state.resumed

    @property
    def resumed(self) -> bool:
        """Whether this game began from a score that was played elsewhere."""
        return self._state.resumed

    def deal(
        self, hands: Sequence[Sequence[str]] | None = None, stock: Sequence[str] | None = None
    ) -> Events:
        """Deal the next hand: shuffled, or as given, with a Makao stock top first."""
        self._check_waiting()
        state, rules = self._state, self._state.setup.rules
        hands_played = state.sheet.hands_played
        if hands is None and stock is None:
            deal = rules.shuffled_deal(hand_seed(state.secret, hands_played), hands_played)
        else:
            deal = rules.given_deal(hands, stock, hands_played)
        return self._start_hand(deal)

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """The moves open to a seat. Passes, sets and plays with a call added are not listed."""
        if type(seat) is not int or seat not in self.to_act:
            seat = self.check_seat(seat)
        return self._state.hand.legal_moves(seat)

    def apply(self, seat: int, move: Move | str) -> Events:
        """Make a move. The events hold secrets: hand out `event.for_seat(...)`."""
        if type(seat) is not int or seat not in self.to_act:
            seat = self.check_seat(seat)
        state = self._state
        if type(move) is not Play and not isinstance(move, Move):  # the first test is quicker
            move = state.setup.rules.read_move(move)
        hand = state.hand
        events = hand.apply(seat, move)
        state.history.recent.extend(events)
        state.turns[seat] += 1
        self.to_act = hand.to_act
        return events if self.to_act else events + self._score_hand()

    def read_move(self, move: Move | str) -> Move:
        """Like `parse_move`, but it also knows a packaged game's own moves."""
        return self._state.setup.rules.read_move(move)

    def turn(self, seat: int) -> int:
        """How many moves have been made for a seat."""
        return self._state.turns[self.check_seat(seat)]

    def view(self, seat: int | None = None, *, history: bool = True) -> View[Any]:
        """What a seat (None: anyone) may know. Only bots need the `history`."""
        if seat is not None:
            seat = self.check_seat(seat)
        return view_of(self._state, seat, history)

    def score(self) -> Score:
        return self._state.sheet.score(self._state.setup.rules.sides)

    def describe(self) -> tuple[Rule, ...]:
        """The rules in force: the aim, the play, the scoring and each special card's power."""
        return describe(self._state.setup)

    def record(self) -> dict[str, Any]:
        """The last hand that was finished or thrown in, as JSON data for `check_record`."""
        return record_of(self._state)

    def copy(self) -> "Game":
        return Game(self._state.copy())

    def dump(self) -> bytes:
        """A snapshot for `load_game`. It holds every secret of the game."""
        return dump_state(self._state)

    def stop(self, winning_side: int | None = None) -> Events:
        """End the game early: won by a side, or by nobody. A hand in play is thrown in."""
        state, rules = self._state, self._state.setup.rules
        if state.phase is OVER:
            message = "You cannot stop now: the game is over."
            raise IllegalMove("WRONG_PHASE", message, move="stop", phase=OVER)
        if winning_side is not None:
            sides = Option("winning_side", None, "", bounds=(0, max(rules.sides)))
            winner = sides.check(winning_side)
            standings = [side != winner for side in rules.sides]
            state.sheet = state.sheet.with_places(standings, rules.sides)
        if self.to_act:
            state.thrown_in = state.history.for_record()
            state.history, state.previous = state.previous or History(), None
        state.hand = rules.new_hand()
        state.hand.phase, self.to_act = OVER, ()
        return (GameOver(state.sheet.places, state.sheet.winners(), False),)

    def rematch(self) -> "Game":
        """Once this game is over, a new one with the same options and new shuffles."""
        state = self._state
        if state.phase is not OVER:
            message = "A rematch must wait until the game is over."
            raise IllegalMove("WRONG_PHASE", message, move="rematch", phase=state.phase)
        return _begin(state.setup, rematch_secret(state.secret), state.seeded)

    def check_seat(self, seat: int) -> int:
        """The seat as an `int`. Raises `BAD_SEAT` unless the table has it."""
        seat = seat if type(seat) is int else whole(seat)
        if type(seat) is not int or not 0 <= seat < self.players:
            shown, last = excerpt(seat), self.players - 1
            message = f'There is no seat "{shown}". Seats run from 0 to {last}.'
            raise BadInput("BAD_SEAT", message, seat=shown, last=last)
        return seat

    def __repr__(self) -> str:
        totals = self._state.sheet.totals
        return f"<Game {self.ruleset} {self.phase} to_act={self.to_act} totals={totals}>"

    def __reduce__(self) -> tuple[object, ...]:
        return load_game, (self.dump(),)

    def _check_waiting(self) -> None:
        phase = self._state.phase
        if phase is not WAITING:
            why = "the game is over" if phase is OVER else "a hand is in play"
            message = f"You cannot deal now: {why}."
            raise IllegalMove("WRONG_PHASE", message, move="deal", phase=phase)

    def _start_hand(self, deal: Deal) -> Events:
        state, sheet = self._state, self._state.sheet
        hand: Hand = state.setup.rules.new_hand()
        events = hand.start(deal, sheet.hands_played, sheet.totals)
        state.previous = state.history.for_record() if sheet.rows else None
        state.hand, state.history = hand, History(deal.seed, sheet.bags, b"", [*events])
        state.given_deal |= not deal.seed
        self.to_act = hand.to_act
        return events if self.to_act else events + self._score_hand()

    def _score_hand(self) -> Events:
        state, rules = self._state, self._state.setup.rules
        scoring = rules.score_hand(state.hand, state.sheet.totals, state.sheet.bags)
        points, bags = scoring.points(rules.sides), scoring.bags
        sheet = state.sheet = state.sheet.with_hand(points, bags)
        scored = HandScored(points, sheet.totals, bags, scoring.lines)
        if not sheet.ends_game(rules, state.setup.max_hands):
            return (scored,)
        standings = rules.standings(state.hand, sheet.totals)
        sheet = state.sheet = sheet.with_places(standings, rules.sides)
        state.hand.phase = OVER
        return scored, GameOver(sheet.places, sheet.winners(), sheet.is_draw(rules.sides))


def new_game(
    ruleset: str,
    *,
    seed: int | str | None = None,
    scores: Sequence[int] | None = None,
    bags: Sequence[int] | None = None,
    hands_played: int | None = None,
    **options: object,
) -> Game:
    """Start a game, or with `scores`, `bags` and `hands_played` resume one begun elsewhere.

    A chosen `seed` can be guessed, so it is for tests.
    """
    setup = set_up(ruleset, options)
    sheet = None
    if scores is not None or bags is not None or hands_played is not None:
        played = 0 if hands_played is None else hands_played
        sheet = resumed_sheet(setup.rules, setup.max_hands, scores, bags, played)
    return _begin(setup, new_secret(whole(seed)), seed is not None, sheet)


def replay_deal(game: Game, deal: Deal) -> None:
    """Start a hand of a record, whose deal brings its own seed or restocks."""
    game._check_waiting()
    game._start_hand(deal)


def common_view(game: Game) -> CommonPart:
    """With `own_view`, for a server that shows one state to many: this part is built once."""
    return common_part(game._state)


def own_view(game: Game, seat: int | None) -> OwnPart:
    return own_part(game._state, seat)


def load_game(snapshot: bytes) -> Game:
    """The game that `Game.dump` saved."""
    return Game(load_state(snapshot))


def _begin(setup: Setup, secret: bytes, seeded: bool, resumed: Sheet | None = None) -> Game:
    zeros = (0,) * setup.rules.players
    state = State(
        setup=setup,
        secret=secret,
        seeded=seeded,
        resumed=resumed is not None,
        given_deal=False,
        sheet=resumed or Sheet(zeros, zeros),
        turns=list(zeros),
        hand=setup.rules.undealt,
        history=History(),
    )
    return Game(state)
