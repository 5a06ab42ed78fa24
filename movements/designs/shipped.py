"""The designs that ship with the program, one to a line of catalogue.txt.

Clubs laminate their cards, so a line never changes. A better design is added under a new name.
"""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from movements.designs.layout import (
    Layout,
    copies_needed,
    pair_count,
    read_layout,
    seats_of,
    write_layout,
)
from movements.fairness import balance
from movements.schedule import MovementError, Seating

CATALOGUE = Path(__file__).with_name("catalogue.txt")


@dataclass(frozen=True, slots=True)
class Design:
    """A one-winner movement with a set of boards for each round, and what is known of it."""

    name: str
    pairs: int
    rounds: int
    copies: int
    balance: Fraction


def designs(pairs: int, rounds: int) -> list[Design]:
    """The shipped designs of this size, the fairest first."""
    return sorted(_by_size().get((pairs, rounds), ()), key=lambda d: (-d.balance, d.copies))


def all_designs() -> list[Design]:
    return [design for design, _ in _catalogue().values()]


def design_seats(name: str, boards_per_round: int) -> list[Seating]:
    """A shipped design's seats. The pair that sits out meets a phantom, on boards it misses."""
    return seats_of(design_layout(name), boards_per_round)


def design_layout(name: str) -> Layout:
    if name not in _catalogue():
        raise MovementError("not-on-offer")
    return read_layout(_catalogue()[name][1])


def describe(name: str, layout: Layout) -> Design:
    seats = seats_of(layout)
    size = pair_count(layout), len(layout)
    return Design(name, *size, copies_needed(layout), balance(seats))


def catalogue_line(design: Design, layout: Layout) -> str:
    """The figures are stored so that listing designs never has to work them out."""
    figures = design.pairs, design.rounds, design.copies, design.balance
    return " ".join((design.name, *map(str, figures), write_layout(layout)))


def read_catalogue(path: Path) -> dict[str, tuple[Design, str]]:
    """Each design by its name, with its layout still unread."""
    found = {}
    for line in path.read_text("ascii").splitlines():
        name, *counts, quality, layout = line.split(" ", 5)
        pairs, rounds, copies = map(int, counts)
        found[name] = Design(name, pairs, rounds, copies, Fraction(quality)), layout
    return found


@cache
def _catalogue() -> dict[str, tuple[Design, str]]:
    return read_catalogue(CATALOGUE)


@cache
def _by_size() -> dict[tuple[int, int], list[Design]]:
    sizes = defaultdict(list)
    for design in all_designs():
        sizes[design.pairs, design.rounds].append(design)
    return dict(sizes)
