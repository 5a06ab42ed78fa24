"""Dividing a field into sections, and seating it again for a later session."""

from collections.abc import Sequence
from typing import NamedTuple

from movements.schedule import Movement, Plan


class Start(NamedTuple):
    """Where a pair begins a session. Sections count from 0, and side 0 is North-South."""

    side: int
    section: int
    table: int


def section_sizes(pairs: int, count: int) -> list[int]:
    """The pairs in each of `count` sections, as even as whole tables allow.

    Only the last can have a half table.
    """
    tables, larger = divmod((pairs + 1) // 2, count)
    sizes = [2 * (tables + (index < larger)) for index in range(count)]
    sizes[-1] -= pairs % 2
    return sizes


def alike(choices: Sequence[Sequence[Plan]]) -> list[Plan]:
    """A plan from each section's list, best first, so that all move and finish together.

    Failing that they have the same number of winners, or are just the first of each list.
    """
    for shape in (lambda p: (p.rounds, p.boards_per_round, p.winners), lambda p: p.winners):
        firsts = [{shape(p): i for i, p in reversed(list(enumerate(plans)))} for plans in choices]
        if common := [key for key in firsts[0] if all(key in first for first in firsts)]:
            best = min(common, key=lambda key: (sum(f[key] for f in firsts), firsts[0][key]))
            return [plans[first[best]] for plans, first in zip(choices, firsts, strict=True)]
    return [plans[0] for plans in choices]


def starts(movements: Sequence[Movement]) -> dict[tuple[int, int], Start]:
    """By section and pair number, in the order of `Start`."""
    found: dict[tuple[int, int], Start] = {}
    for section, movement in enumerate(movements):
        for seat in sorted(movement.seats, key=lambda seat: seat.round):
            for side, pair in enumerate((seat.ns, seat.ew)):
                if pair is not None:
                    found.setdefault((section, pair), Start(side, section, seat.table))
    return dict(sorted(found.items(), key=lambda item: item[1]))
