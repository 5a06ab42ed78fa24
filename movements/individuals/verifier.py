"""Checks seats against the rules of an individual. It knows nothing of how they were made."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from movements.individuals.room import IndividualRoom
from movements.individuals.schedule import Foursome


class IndividualFault(StrEnum):
    PLAYER_IN_TWO_PLACES = "player-in-two-places"
    # More than four players at one table in one round.
    TABLE_TWICE = "table-twice"
    BOARD_TWICE = "board-twice"
    BOARD_PLAYED_ONCE = "board-played-once"
    UNEVEN_SIT_OUTS = "uneven-sit-outs"
    PARTNERS_AGAIN = "partners-again"

    @property
    def is_error(self) -> bool:
        """Errors make the movement unplayable; the rest are imperfections."""
        return self in (self.PLAYER_IN_TWO_PLACES, self.TABLE_TWICE, self.BOARD_TWICE)


@dataclass(frozen=True, slots=True)
class IndividualFinding:
    """The round and table are those at which the fault first shows."""

    fault: IndividualFault
    players: tuple[int, ...] = ()
    round: int | None = None
    table: int | None = None
    board: int | None = None


def verify_individual(seats: Iterable[Foursome]) -> list[IndividualFinding]:
    """Everything wrong with an individual movement, errors first."""
    room = IndividualRoom(sorted(seats, key=lambda seat: (seat.round, seat.table, seat.boards)))
    return list(dict.fromkeys([*_places(room), *_boards(room), *_imperfections(room)]))


def _places(room: IndividualRoom) -> Iterator[IndividualFinding]:
    for round_, tables in room.rounds.items():
        elsewhere: set[int] = set()
        for table, seats in tables.items():
            here = {player for seat in seats for player in seat.players}
            doubled = {p for seat in seats for p in seat.players if seat.players.count(p) > 1}
            for player in sorted(doubled | (here & elsewhere)):
                fault = IndividualFault.PLAYER_IN_TWO_PLACES
                yield IndividualFinding(fault, (player,), round_, table)
            if len(here) > 4:
                yield IndividualFinding(IndividualFault.TABLE_TWICE, (), round_, table)
            elsewhere |= here


def _boards(room: IndividualRoom) -> Iterator[IndividualFinding]:
    seen: dict[int, set[int]] = {player: set() for player in room.journeys}
    for seat in room.seats:
        for player in dict.fromkeys(seat.players):
            for board in seat.boards:
                if board in seen[player]:
                    fault = IndividualFault.BOARD_TWICE
                    yield IndividualFinding(fault, (player,), seat.round, seat.table, board)
                seen[player].add(board)


def _imperfections(room: IndividualRoom) -> Iterator[IndividualFinding]:
    plays = Counter(board for seat in room.seats for board in seat.boards)
    for seat in room.seats:
        for board in seat.boards:
            if plays[board] == 1:
                fault = IndividualFault.BOARD_PLAYED_ONCE
                yield IndividualFinding(fault, (), seat.round, seat.table, board)
    fewest = min(room.sit_outs.values(), default=0)
    if idle := tuple(player for player, count in room.sit_outs.items() if count > fewest + 1):
        yield IndividualFinding(IndividualFault.UNEVEN_SIT_OUTS, idle)
    for partners, count in room.partnerships.items():
        if count > 1:
            yield IndividualFinding(IndividualFault.PARTNERS_AGAIN, partners)
