"""Ladders and series: the best N of M results, by average or by points for places."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from scoring.ranking import Place, rank

_Entrant = TypeVar("_Entrant", bound=Hashable)
# Whole numbers stay plain for speed.
Worth = int | Fraction


@dataclass(frozen=True, slots=True)
class Terms:
    # Points are added up. Percentages are averaged.
    adds_up: bool = False
    # None counts every result.
    best: int | None = None
    minimum: int = 1


class Rung(NamedTuple, Generic[_Entrant]):
    entrant: _Entrant
    # None for one who has yet to play often enough.
    place: Place | None
    score: Fraction
    played: int


def place_points(table: Sequence[int], place: int, sharing: int, field: int, step: int) -> Worth:
    """Those who tie share their places' points, and places below the `table` earn none.

    With no table, last place earns one `step`, and each place above it one more.
    """
    if table:
        total = sum(table[place - 1 : place - 1 + sharing])
    else:
        total = step * sharing * (2 * (field - place) + 3 - sharing) // 2
    return Fraction(total, sharing) if total % sharing else total // sharing


def counting(results: Sequence[Worth], terms: Terms) -> set[int]:
    """The indexes of the results that count. Of equal results, the earlier does."""
    return set(sorted(range(len(results)), key=lambda index: -results[index])[: terms.best])


def ladder(results: Mapping[_Entrant, Sequence[Worth]], terms: Terms) -> list[Rung[_Entrant]]:
    """Those who have qualified, best first; then the others, nearest to qualifying first."""
    rungs = []
    for entrant, own in results.items():
        best = own if terms.best is None else sorted(own, reverse=True)[: terms.best]
        score = Fraction(sum(best), 1 if terms.adds_up else len(best))
        rungs.append(Rung(entrant, None, score, len(own)))
    places = rank({i: rung.score for i, rung in enumerate(rungs) if rung.played >= terms.minimum})
    waiting = [rung for rung in rungs if rung.played < terms.minimum]
    # A float orders all but the closest quickly, and the exact score settles those.
    waiting.sort(key=lambda rung: (rung.played, float(rung.score), rung.score), reverse=True)
    return [*(rungs[index]._replace(place=place) for index, place in places.items()), *waiting]
