"""Checks seats against the rules of a movement. It knows nothing of how they were made."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from movements.schedule import Seating


class Fault(StrEnum):
    TABLE_TWICE = "table-twice"
    PAIR_IN_TWO_PLACES = "pair-in-two-places"
    BOARD_TWICE = "board-twice"
    PAIR_MISSING = "pair-missing"
    MEET_AGAIN = "meet-again"

    @property
    def is_error(self) -> bool:
        """Errors make the results unscorable; the rest are imperfections."""
        return self not in (Fault.PAIR_MISSING, Fault.MEET_AGAIN)


@dataclass(frozen=True, slots=True)
class Finding:
    fault: Fault
    pairs: tuple[int, ...] = ()
    round: int | None = None
    table: int | None = None
    board: int | None = None


def verify(seats: Iterable[Seating]) -> list[Finding]:
    """Everything wrong with a pairs movement, errors first."""
    seats = list(seats)
    played = [seat for seat in seats if seat.is_played]
    tables = Counter((seat.round, seat.table) for seat in seats)
    places = Counter((seat.round, pair) for seat in seats for pair in seat.pairs)
    meetings = Counter(tuple(sorted(seat.pairs)) for seat in played)
    return [
        *(
            Finding(Fault.TABLE_TWICE, round=round_, table=table)
            for (round_, table), count in tables.items()
            if count > 1
        ),
        *(
            Finding(Fault.PAIR_IN_TWO_PLACES, (pair,), round=round_)
            for (round_, pair), count in places.items()
            if count > 1
        ),
        *boards_played_twice(
            (pair, board) for seat in played for pair in seat.pairs for board in seat.boards
        ),
        *(
            Finding(Fault.PAIR_MISSING, (pair,), round=round_)
            for pair in sorted({pair for _, pair in places})
            for round_ in sorted({round_ for round_, _ in tables})
            if (round_, pair) not in places
        ),
        *(Finding(Fault.MEET_AGAIN, pairs) for pairs, count in meetings.items() if count > 1),
    ]


def boards_played_twice(plays: Iterable[tuple[int, int]]) -> list[Finding]:
    """Checks (pair, board) plays alone, for travelers whose rounds and tables are unknown."""
    return [
        Finding(Fault.BOARD_TWICE, (pair,), board=board)
        for (pair, board), count in Counter(plays).items()
        if count > 1
    ]
