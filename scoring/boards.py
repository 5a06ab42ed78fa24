"""Seats, dealer and vulnerability (Law 2)."""

from enum import StrEnum


class Seat(StrEnum):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def is_north_south(self) -> bool:
        return self in (Seat.NORTH, Seat.SOUTH)


class Vulnerability(StrEnum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    BOTH = "Both"

    def covers(self, seat: Seat) -> bool:
        """Whether the player in this seat is vulnerable."""
        own_side = Vulnerability.NS if seat.is_north_south else Vulnerability.EW
        return self in (own_side, Vulnerability.BOTH)


def dealer_of(board: int) -> Seat:
    return list(Seat)[(board - 1) % 4]


def vulnerability_of(board: int) -> Vulnerability:
    index = board - 1
    return list(Vulnerability)[(index + index // 4) % 4]
