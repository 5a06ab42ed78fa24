"""What every way of scoring a board across the field has in common."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scoring.outcomes import Weighted

# How often each score occurred in one direction. Weighted rulings add fractions.
Frequencies = Mapping[int, Fraction | int]


class Turnout(NamedTuple):
    """How one board was played in one direction."""

    normal: int
    artificial: int
    # The number of real results on each version of the deal: several only if it was fouled.
    groups: tuple[int, ...]
    # A Butler datum that was supplied, seen from this direction.
    datum: int | None = None


class Worth(NamedTuple):
    """What each score earns, in `parts` of which `whole` make a point, so that integers add up."""

    parts: Mapping[int, Fraction | int]
    whole: int = 1
    # What the two sides of a table earn between them, in parts.
    shared: int = 0

    def of(self, score: int) -> Fraction:
        return Fraction(self.parts[score], self.whole)


@dataclass(frozen=True, slots=True)
class Points:
    """What one side earned on one board: matchpoints out of `top`, or IMPs with no top."""

    value: Fraction
    top: Fraction | None = None

    @property
    def percentage(self) -> Fraction | None:
        return 100 * self.value / self.top if self.top else None


def frequencies(results: Iterable[Weighted]) -> Frequencies:
    counts: dict[int, Fraction | int] = defaultdict(int)
    for result in results:
        for score, weight in result:
            counts[score] += weight
    return counts


def count_results(counts: Frequencies) -> int:
    return int(sum(counts.values()))
