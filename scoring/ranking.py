"""Places from exact totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby


@dataclass(frozen=True, slots=True)
class Place:
    number: int
    tied: bool = False

    def __str__(self) -> str:
        return f"{self.number}=" if self.tied else str(self.number)


def rank(totals: Mapping[int, Fraction]) -> dict[int, Place]:
    """Each contestant's place, best first. Equal totals share one: 1, 2=, 2=, 4."""
    places: dict[int, Place] = {}
    # A float never reverses two totals, so the slow, exact comparison only settles near ties.
    order = {key: (total.numerator / total.denominator, total) for key, total in totals.items()}
    best_first = sorted(totals, key=order.__getitem__, reverse=True)
    for _, group in groupby(best_first, key=order.__getitem__):
        level = list(group)
        places |= dict.fromkeys(level, Place(len(places) + 1, tied=len(level) > 1))
    return places
