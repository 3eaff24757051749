"""A seat's chance of winning the game, from where a playout stops."""

from math import isqrt
from typing import Final

from cardwright.bots.prospects import CERTAIN, chance_of_lowest
from cardwright.makao.bot.position import FACE_DOWN, Position
from cardwright.makao.variants import POINTS

SCALE: Final = CERTAIN // 100
# So that a seat still plays for its place, or to keep its points down, once the game is decided.
PLACE_SHARE: Final = 0.2
POINT_COST: Final = 1

CARDS_BEHIND: Final = 3  # added to each hand in comparing them: a lead of one card is not much
POINTS_A_HAND: Final = 40  # about what a seat scores
SPREAD: Final = 200**2  # how far luck can still move the totals, squared, for each hand to come
CHEAPEST: Final = min(POINTS.values())
DEAREST: Final = max(POINTS.values())


class Outlook:
    def __init__(self, seat: int, totals: list[int], hands_left: int) -> None:
        """`hands_left` is the most that can follow this one."""
        self.seat, self.totals, self.hands_left = seat, totals, hands_left

    def result(self, position: Position) -> int:
        if position.powers.variant.scored:
            return self._by_points(position)
        first, place = _first_out(position, self.seat), self._share_beaten(position)
        return int(CERTAIN * ((1 - PLACE_SHARE) * first + PLACE_SHARE * place))

    def is_lost(self, position: Position) -> bool:
        """Whether a hand that is over ends the game in a rival's favour, whatever is face down."""
        target = position.options.target_score
        if target is None:
            return False
        seats = range(position.players)
        least = [self.totals[seat] + _points(position, seat, CHEAPEST) for seat in seats]
        most = [self.totals[seat] + _points(position, seat, DEAREST) for seat in seats]
        return (max(least) >= target or not self.hands_left) and min(most) < least[self.seat]

    def _share_beaten(self, position: Position) -> float:
        """Of its rivals. Those still in are judged by their cards."""
        out, seat = position.out, self.seat
        if seat in out:
            return 1 - out.index(seat) / (position.players - 1)
        own, beaten = _speed(position, seat), 0.0
        for rival in range(position.players):
            if rival != seat and position.counts[rival]:
                beaten += own / (own + _speed(position, rival))
        return beaten / (position.players - 1)

    def _by_points(self, position: Position) -> int:
        totals = []
        for seat in range(position.players):
            points = _points(position, seat, 0) * (1 - _first_out(position, seat))
            totals.append(self.totals[seat] + int(points))
        room = (position.options.target_score or 0) - max(totals)
        hands = min(self.hands_left, 1 + room // POINTS_A_HAND) if room > 0 else 0
        reach = isqrt(SPREAD * (hands if position.over else hands + 1))
        points_taken = totals[self.seat] - self.totals[self.seat]
        return chance_of_lowest(totals, self.seat, reach) - POINT_COST * points_taken


def _first_out(position: Position, seat: int) -> float:
    """The chance that this seat is the first."""
    if position.out:
        return 1.0 if position.out[0] == seat else 0.0
    speeds = 0.0
    for other in range(position.players):
        speeds += _speed(position, other)
    return _speed(position, seat) / speeds


def _speed(position: Position, seat: int) -> float:
    size = float(position.counts[seat] + CARDS_BEHIND)
    return 1 / (size * size)


def _points(position: Position, seat: int, each_face_down: int) -> int:
    known = position.cards(seat, ~FACE_DOWN.bit)
    points = each_face_down * (position.counts[seat] - len(known))
    for card in known:
        points += POINTS[card]
    return points
