"""The score sheet of a game: where it starts, what each hand adds, and who has won."""

import struct
from collections.abc import Sequence
from operator import add, sub
from typing import Any, NamedTuple

from cardwright.core.options import Option, bad_option
from cardwright.core.rules import Figures, Rules
from cardwright.errors import BadInput
from cardwright.json_data import fields_to_json

_SCORE = Option("scores", None, "", bounds=(-1_000_000_000, 1_000_000_000))
_BAGS = Option("bags", None, "", bounds=(0, 9))


class Score(NamedTuple):
    """Everything is listed by seat; partners each show their side's figure."""

    hands: tuple[Figures, ...]
    totals: Figures
    bags: Figures
    places: Figures  # empty until the game is over
    winners: tuple[int, ...]
    draw: bool

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


class Sheet(NamedTuple):
    totals: Figures
    bags: Figures
    hands_played: int = 0  # with those played elsewhere
    rows: bytes = b""  # 16 bits a seat a hand, so that a long game loads as fast as a short one
    places: Figures = ()

    def with_hand(self, points: Figures, bags: Figures) -> "Sheet":
        totals = tuple(map(add, self.totals, points))
        row = struct.pack(f"<{len(points)}h", *points)
        return Sheet(totals, bags, self.hands_played + 1, self.rows + row)

    def ends_game(self, rules: Rules[Any], max_hands: int) -> bool:
        """After a hand. A game that was stopped is over too, but not by its score."""
        return self.hands_played >= max_hands or rules.ends_game(self.totals)

    def with_places(self, standings: Sequence[int], sides: Figures) -> "Sheet":
        by_side = dict(zip(sides, standings, strict=True)).values()
        places = tuple(1 + sum(other < own for other in by_side) for own in standings)
        return self._replace(places=places)

    def last_points(self) -> Figures:
        """The points of the last hand scored here, or zeros."""
        players = len(self.totals)
        if not self.rows:
            return (0,) * players
        return struct.unpack(f"<{players}h", self.rows[-2 * players :])

    def totals_before(self) -> Figures:
        """The totals before the last hand scored here."""
        return tuple(map(sub, self.totals, self.last_points()))

    def winners(self) -> tuple[int, ...]:
        return tuple([seat for seat, place in enumerate(self.places) if place == 1])

    def is_draw(self, sides: Figures) -> bool:
        return bool(self.places) and len({sides[seat] for seat in self.winners()}) > 1

    def score(self, sides: Figures) -> Score:
        hands = tuple(struct.iter_unpack(f"<{len(sides)}h", self.rows))
        return Score(
            hands, self.totals, self.bags, self.places, self.winners(), self.is_draw(sides)
        )


def resumed_sheet(
    rules: Rules[Any], max_hands: int, scores: object, bags: object, hands_played: object
) -> Sheet:
    """The sheet of a game begun elsewhere."""
    if scores is not None and not rules.keeps_score:
        raise bad_option("scores", "This game keeps no score, so it takes no scores.")
    if bags is not None and rules.bag_limit is None:
        raise bad_option("bags", "Only standard Spades scoring carries bags.")
    totals = _figures(_SCORE, scores, rules.sides)
    if scores is not None and rules.ends_game(totals):
        raise bad_option("scores", "These scores would already have ended the game.")
    played = Option("hands_played", 0, "", bounds=(0, max_hands - 1)).check(hands_played)
    carried = _figures(_BAGS, bags, rules.sides)
    if any(carried) and max(carried) >= (rules.bag_limit or 0):
        message = f"bags must be 0, or below the bag_limit of {rules.bag_limit}."
        raise BadInput("BAD_OPTION", message, field="bags", other="bag_limit")
    return Sheet(totals, carried, int(played or 0))


def _figures(option: Option, given: Any, sides: Figures) -> Figures:
    name = option.name
    if given is None:
        return (0,) * len(sides)
    given = given.tolist() if hasattr(given, "tolist") else given  # an array
    if not isinstance(given, list | tuple) or len(given) != len(sides):
        raise bad_option(name, f"{name} must list one number for each of the {len(sides)} seats.")
    given = [option.check(figure) for figure in given]
    if len(set(zip(sides, given, strict=True))) != len(set(sides)):
        raise bad_option(name, f"Partners must have equal {name}.")
    return tuple(given)
