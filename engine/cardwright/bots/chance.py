"""A bot's luck. It follows from the view, so the same view always gets the same move."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from cardwright.views import View

T = TypeVar("T")


class Chance:
    """Uses only `Random.random`, the one method that Python keeps the same in every version."""

    def __init__(self, view: View[Any], salt: str = "") -> None:
        # Never the commitment: it depends on cards that the seat cannot see.
        counts = [seat.card_count for seat in view.seats]
        seed = f"{view.seat} {view.hands_played} {view.turn} {counts} {''.join(view.hand)}"
        self.fraction = Random(seed + salt).random

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())
