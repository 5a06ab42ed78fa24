"""A traveler's lines, and what each side takes from them into the comparison."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scoring.boards import Vulnerability
from scoring.outcomes import Outcome, SideResult


@dataclass(frozen=True, slots=True)
class Line:
    """One table's result. A side lists its contestants' keys: a pair, two players, or nobody."""

    key: int
    ns: tuple[int, ...]
    ew: tuple[int, ...]
    outcome: Outcome
    version: str = ""


@dataclass(frozen=True, slots=True)
class Traveler:
    vulnerability: Vulnerability
    lines: Sequence[Line]
    # North-South's Butler datum, where one is supplied. It is for the deal as it should be.
    datum: int | None = None
    # The contestants who sat out while they were due to play it.
    sitting_out: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """One side of one line."""

    line: Line
    contestants: tuple[int, ...]
    result: SideResult


def directions(traveler: Traveler) -> tuple[list[Entry], list[Entry]]:
    return entries_of(traveler.lines, traveler.vulnerability)


def entries_of(
    lines: Iterable[Line], vulnerability: Vulnerability
) -> tuple[list[Entry], list[Entry]]:
    north_south, east_west = [], []
    for line in lines:
        if line.outcome.status.is_scheduled:
            ns, ew = line.outcome.sides(vulnerability)
            if line.ns:
                north_south.append(Entry(line, line.ns, ns))
            if line.ew:
                east_west.append(Entry(line, line.ew, ew))
    return north_south, east_west
