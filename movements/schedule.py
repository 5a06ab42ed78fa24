"""A pairs movement: who sits where, with which boards, in each round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache


class MovementError(ValueError):
    """A movement that cannot be built: a stable `code`, and the figures behind it."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(f"{code}: {details}")
        self.code = code
        self.details = details


class Kind(StrEnum):
    MITCHELL = "mitchell"
    SKIP_MITCHELL = "skip-mitchell"
    RELAY_MITCHELL = "relay-mitchell"
    DOUBLE_WEAVE = "double-weave"
    BLACKPOOL = "blackpool"
    WEB = "web"
    BOWMAN = "bowman"
    HESITATION = "hesitation"
    APPENDIX = "appendix"
    ROVER = "rover"
    ROVER_WEB = "rover-web"
    HOWELL = "howell"
    REDUCED_HOWELL = "reduced-howell"
    INTERWOVEN_MITCHELL = "interwoven-mitchell"
    INTERWOVEN_HOWELLS = "interwoven-howells"
    DESIGN = "design"
    OWN = "own"

    @property
    def is_howell(self) -> bool:
        """Pairs have no home direction, so they are known by number and not by table."""
        return self in (Kind.HOWELL, Kind.REDUCED_HOWELL, Kind.DESIGN) or not self.is_shipped

    @property
    def has_rover(self) -> bool:
        """The odd pair displaces another each round, so there is no phantom."""
        return self in (Kind.ROVER, Kind.ROVER_WEB)

    @property
    def is_shipped(self) -> bool:
        """Whether `build` can make the seats from the plan alone."""
        interwoven = (Kind.INTERWOVEN_MITCHELL, Kind.INTERWOVEN_HOWELLS)
        return self not in (*interwoven, Kind.OWN)


@dataclass(frozen=True, slots=True)
class Seating:
    """One table in one round. Rounds and tables count from 1; a phantom is None."""

    round: int
    table: int
    ns: int | None
    ew: int | None
    boards: tuple[int, ...]

    @property
    def pairs(self) -> tuple[int, ...]:
        if self.ns is not None and self.ew is not None:
            return self.ns, self.ew
        return tuple(pair for pair in (self.ns, self.ew) if pair is not None)

    @property
    def is_played(self) -> bool:
        return self.ns is not None and self.ew is not None

    def switched(self) -> "Seating":
        return Seating(self.round, self.table, self.ew, self.ns, self.boards)


@dataclass(frozen=True, slots=True)
class Plan:
    """What names a movement. The same plan always gives the same seats."""

    kind: Kind
    pairs: int
    rounds: int
    boards_per_round: int
    winners: int
    # Tells apart movements of one kind and size: a design's name, or a club's title.
    variant: str = ""
    # Arrow switches are made table by table, in place of by whole rounds.
    table_switches: bool = False
    # The absent pair of a half table, as numbered in the full movement; 0 for the kind's usual one.
    phantom: int = 0
    # Every table plays the same boards at once.
    barometer: bool = False
    # The copies of the boards in use. They change how boards travel, and never the seats.
    copies: int = 1

    @property
    def tables(self) -> int:
        return (self.pairs + 1) // 2

    @property
    def boards_each(self) -> int:
        """The boards that a pair with no sit-out plays."""
        return self.rounds * self.boards_per_round


@dataclass(frozen=True, slots=True)
class Movement:
    """Pairs are numbered from 1, each number used once across both directions."""

    plan: Plan
    seats: tuple[Seating, ...]


@cache
def board_set(index: int, size: int) -> tuple[int, ...]:
    """The boards of the set with this index, counted from 0."""
    return tuple(range(index * size + 1, (index + 1) * size + 1))


def renumbered(seats: Iterable[Seating], numbers: Mapping[int, int | None]) -> list[Seating]:
    """The seats with these pairs' numbers changed. None makes a pair the phantom."""

    def number(pair: int | None) -> int | None:
        return None if pair is None else numbers.get(pair, pair)

    return [Seating(s.round, s.table, number(s.ns), number(s.ew), s.boards) for s in seats]


def without_pair(seats: Sequence[Seating], phantom: int) -> list[Seating]:
    """The seats with one pair absent, and the numbers above it closed up."""
    highest = max(max(seat.pairs) for seat in seats)
    return renumbered(seats, {phantom: None} | {n + 1: n for n in range(phantom, highest)})
