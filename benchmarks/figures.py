"""What a benchmark reports."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Comparison(NamedTuple):
    work: str
    beside: str
    ours: float  # seconds
    theirs: float
    ratio: float
    most: float | None  # the target

    def __str__(self) -> str:
        figures = (
            f"{self.work}: {self.ours * 1e6:,.0f} µs; {self.beside}: {self.theirs * 1e6:,.0f} µs; "
            f"ratio {self.ratio:.{3 if self.ratio < 0.1 else 2}f}"
        )
        if self.most is None:
            return figures
        verdict = "met" if self.ratio <= self.most else "MISSED"
        return f"{figures}; target at most {self.most:g}, {verdict}"


def compare(
    work: str, beside: str, most: float | None, rounds: Sequence[tuple[float, float]]
) -> Comparison:
    """The two sides take turns, so that drift in the machine's speed hits both alike."""
    ours, theirs = zip(*rounds, strict=True)
    ratio = median(our / their for our, their in rounds)
    return Comparison(work, beside, median(ours), median(theirs), ratio, most)
