"""Seats a Swiss round once the opponents are known."""

from collections.abc import Collection, Sequence
from itertools import count

from movements.draws.draw import Entry, Match


def number_tables(meetings: Sequence[Sequence[Entry]], taken: Collection[int]) -> list[int]:
    """A table for each meeting, given in rank order. The higher claim to a fixed table wins."""
    used = set(taken)
    claimed: dict[int, int] = {}
    for index, entries in enumerate(meetings):
        for table in (entry.fixed_table for entry in entries):
            if table is not None and table not in used:
                claimed[index] = table
                used.add(table)
                break
    vacant = (table for table in count(1) if table not in used)
    return [claimed[index] if index in claimed else next(vacant) for index in range(len(meetings))]


def seat(table: int, higher: Entry, lower: Entry) -> Match:
    """Home is whoever is fixed at this table, or else has been at home less."""
    home, away = sorted(
        (higher, lower), key=lambda entry: (entry.fixed_table != table, entry.home_balance)
    )
    return Match(table, home.key, away.key)
