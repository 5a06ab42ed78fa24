"""Which copy of the boards each table plays, when a club has more than one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count


def table_copies(crowds: Iterable[Sequence[int]], tables: Iterable[int]) -> dict[int, int]:
    """A copy, from 0, for each table to keep to all evening, so that no two ever share.

    Each crowd is the tables that want one set in one round. Neighbours keep to one copy where
    they can, which gives a Web its two separate circuits.
    """
    clashes: dict[int, set[int]] = defaultdict(set)
    for crowd in crowds:
        for table in crowd:
            clashes[table].update(crowd)
    copies: dict[int, int] = {}
    copy = 0
    for table in sorted(tables):
        taken = {copies.get(other) for other in clashes[table]}
        if copy in taken:
            copy = next(free for free in count() if free not in taken)
        copies[table] = copy
    return copies


def crowd_copies(crowd: Sequence[int], copies: int) -> dict[int, int]:
    """The copies of one set dealt along its tables. If they are too few, neighbours share."""
    used = min(copies, len(crowd))
    return {table: index * used // len(crowd) for index, table in enumerate(sorted(crowd))}
