"""Who sits where in an individual."""

from movements.individuals import Foursome, IndividualRoom
from tournament.records import EventRecord


def individual_room(record: EventRecord) -> IndividualRoom | None:
    """The movement as the lines now have it, by contestant key, if the lines tell it."""
    if not record.individual:
        return None
    boards: dict[tuple[int, int, tuple[int, ...]], list[int]] = {}
    for line in record.scheduled:
        if line.round is None or line.table is None:
            return None
        if len(players := (*line.ns, *line.ew)) == 4:
            boards.setdefault((line.round, line.table, players), []).append(line.board)
    seats = [
        Foursome(round_, table, north, south, east, west, tuple(sorted(numbers)))
        for (round_, table, (north, south, east, west)), numbers in boards.items()
    ]
    return IndividualRoom(seats) if seats else None
