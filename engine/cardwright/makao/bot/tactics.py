"""A seat's choice by the rules of thumb, checked against what is certain a few moves ahead."""

from enum import IntEnum, auto

from cardwright.makao.bot.choices import Choice, choices, openers, shortlist
from cardwright.makao.bot.judgement import appeal, fewest_cards, is_crowded
from cardwright.makao.bot.outlook import Outlook
from cardwright.makao.bot.position import FACE_DOWN, Position
from cardwright.makao.bot.prospect import Prospect, is_like_the_fitted_game, prospect_of, worth
from cardwright.makao.options import powers_of
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import DRAW, END, Move
from cardwright.views import View

MOST_WEIGHED = 10  # plays, by their prospects
NEAR_THE_END = 5  # cards, in a hand that the seat can see
MOVES_AHEAD = 5
MOST_POSITIONS = 300  # looked at for one move


class Fate(IntEnum):
    """What a move is sure to lead to, whatever is face down. The best comes first."""

    OUT_NEXT = auto()  # the seat is the next to go out
    OPEN = auto()
    RIVAL_OUT = auto()  # a rival can go out before it
    GAME_LOST = auto()


OUT_NEXT, OPEN, RIVAL_OUT, GAME_LOST = Fate


class Tactics:
    """A choice of None is to play no card."""

    def __init__(self, variant: Variant, view: View[MakaoView]) -> None:
        self.position = position_of(variant, view)
        self.seat = self.position.turn
        totals = [seat.total for seat in view.seats]
        self.outlook = Outlook(self.seat, totals, view.hands_to_come)
        self.ranked = _by_appeal(self.position)
        self.plainest = self.ranked[0]
        self.prospects = _prospects(self.position, self.ranked)
        if self.prospects:
            self.ranked = list(dict.fromkeys([*self._by_prospect(), *self.ranked]))
        self.fates: dict[Choice | None, Fate] = {}  # of those that were looked into
        self._positions_left = MOST_POSITIONS
        self.best = self._choose()

    def move(self, choice: Choice | None) -> Move:
        if choice is None:
            return END if self.position.may_end() else DRAW
        return choice.play(call=self.position.counts[self.seat] - len(choice.cards) == 1)

    def _by_prospect(self) -> list[Choice | None]:
        prospects = self.prospects
        if is_like_the_fitted_game(self.position) and not is_crowded(self.position):
            return sorted(prospects, key=lambda choice: -worth(prospects[choice]))
        return sorted(prospects, key=lambda choice: prospects[choice].lost_cause)

    def _choose(self) -> Choice | None:
        position = self.position
        if len(self.ranked) == 1 or not any(
            position.counts[seat] <= NEAR_THE_END and not _is_hidden(position, seat)
            for seat in position.seats_in()
        ):
            return self.ranked[0]
        self.fates = self._fates(position, self.ranked, MOVES_AHEAD)
        return min(self.fates, key=self.fates.__getitem__)

    def _fates(
        self, position: Position, ranked: list[Choice | None], moves: int
    ) -> dict[Choice | None, Fate]:
        """Of the seat's choices, as far as the first that cannot be bettered."""
        fates = {}
        for choice in ranked:
            fates[choice] = self._fate(position, choice, moves)
            if fates[choice] is OUT_NEXT:
                break
        return fates

    def _fate(self, before: Position, choice: Choice | None, moves: int) -> Fate:
        self._positions_left -= 1
        if choice is None and before.rank_drawn_for() and not before.may_end():
            return OPEN  # the stock decides what the face will be
        position = after(before, choice)
        if position.over and self.outlook.is_lost(position):
            return GAME_LOST
        if len(position.out) > len(self.position.out):
            return OUT_NEXT if self.seat in position.out else RIVAL_OUT
        if moves == 1 or self._positions_left <= 0 or _is_hidden(position, position.turn):
            return OPEN
        if position.turn != self.seat:
            return self._after_rival(position, moves - 1)
        if position.counts[self.seat] > NEAR_THE_END:
            return OPEN
        return min(self._fates(position, _by_appeal(position), moves - 1).values())

    def _after_rival(self, position: Position, moves: int) -> Fate:
        """A rival whose cards are in view is followed only if it cannot play, or can go out."""
        if not openers(position):
            return self._fate(position, None, moves)
        count = position.counts[position.turn]
        plays = choices(position) if count <= NEAR_THE_END else []
        last_plays = [play for play in plays if len(play.cards) == count]
        return max([OPEN, *(self._fate(position, play, 1) for play in last_plays)])


def after(position: Position, choice: Choice | None) -> Position:
    twin = position.copy()
    if choice is None:
        twin.decline()
    else:
        twin.lay(*choice)
    return twin


def _by_appeal(position: Position) -> list[Choice | None]:
    """The plays, best first, and then playing no card."""

    def order(choice: Choice) -> tuple[int, int]:
        victim = 0 if choice.target is None else position.counts[choice.target]
        return -appeal(position, choice.cards, choice.faces, choice.demand), victim

    plays = choices(position)
    return [*(sorted(plays, key=order) if len(plays) > 1 else plays), None]


def _prospects(position: Position, ranked: list[Choice | None]) -> dict[Choice | None, Prospect]:
    """Of the likeliest choices, if there is any doubt. Only a rival's last card is worth a draw."""
    plays = [play for play in ranked if play]
    if not plays or len(plays[0].cards) == position.counts[position.turn]:
        return {}
    sees_last_card = fewest_cards(position) == 1
    if not (sees_last_card or (len(plays) > 1 and is_like_the_fitted_game(position))):
        return {}
    likely: list[Choice | None] = [*shortlist(position, plays, MOST_WEIGHED)]
    if sees_last_card and _may_hold_back(position):
        likely.append(None)
    return {choice: prospect_of(position, after(position, choice)) for choice in likely}


def _may_hold_back(position: Position) -> bool:
    """With nothing left to draw, seats that held back could wait for each other for ever."""
    return len(position.stock) + len(position.discards) > 1 and not position.rank_drawn_for()


def _is_hidden(position: Position, seat: int) -> bool:
    return bool(position.held[seat] & FACE_DOWN.bit)


def position_of(variant: Variant, view: View[MakaoView]) -> Position:
    """The hand as the view shows it, with all else face down."""
    shown = view.table
    position = Position(powers_of(variant, shown.options), shown.options)
    for number, seat in enumerate(view.seats):
        cards = view.hand if number == view.seat else seat.cards
        for card in cards:
            position.give(number, card)
        if len(cards) < seat.card_count:
            position.held[number], position.counts[number] = FACE_DOWN.bit, seat.card_count
    position.stock = [FACE_DOWN] * shown.stock_count
    position.discards = [FACE_DOWN] * shown.discard_count
    position.turn = view.to_act[0] if view.to_act else 0
    position.face, position.drawn = shown.face, shown.drawn
    position.demand, position.demand_turns = shown.demand, shown.demand_turns
    position.clockwise, position.backwards = shown.clockwise, shown.backwards
    position.pending, position.amount = shown.pending, shown.amount
    position.attack_rank, position.opener = shown.attack_rank, shown.opener or 0
    position.extra_turns = shown.extra_turns
    position.owed = [seat.turns_owed for seat in shown.seats]
    places = [(seat.out_place, number) for number, seat in enumerate(shown.seats)]
    position.out = [number for place, number in sorted(places) if place]
    return position
