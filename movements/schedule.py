"""A pairs movement: who sits where, with which boards, in each round."""

from dataclasses import dataclass, replace
from enum import StrEnum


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
    HOWELL = "howell"
    REDUCED_HOWELL = "reduced-howell"
    DESIGN = "design"
    SEARCHED = "searched"
    OWN = "own"

    @property
    def is_howell(self) -> bool:
        """Pairs have no home direction, so they are known by number and not by table."""
        return self in (Kind.HOWELL, Kind.REDUCED_HOWELL, Kind.DESIGN, Kind.SEARCHED, Kind.OWN)

    @property
    def is_shipped(self) -> bool:
        """Whether `build` can make the seats from the plan alone."""
        return self not in (Kind.SEARCHED, Kind.OWN)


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
        return tuple(pair for pair in (self.ns, self.ew) if pair is not None)

    @property
    def is_played(self) -> bool:
        return self.ns is not None and self.ew is not None

    def switched(self) -> "Seating":
        return replace(self, ns=self.ew, ew=self.ns)


@dataclass(frozen=True, slots=True)
class Plan:
    """What names a movement. The same plan always gives the same seats."""

    kind: Kind
    pairs: int
    rounds: int
    boards_per_round: int
    winners: int
    # Tells apart movements of one kind and size: a design's name, a search's seed, a club's title.
    variant: str = ""
    # A one-winner Mitchell is switched table by table, in place of by whole rounds.
    table_switches: bool = False
    # The absent pair of a half table, as numbered in the full movement; 0 for the kind's usual one.
    phantom: int = 0
    # Every table plays the same boards at once.
    barometer: bool = False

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


def board_set(index: int, size: int) -> tuple[int, ...]:
    """The boards of the set with this index, counted from 0."""
    return tuple(range(index * size + 1, (index + 1) * size + 1))


def without_pair(seats: list[Seating], phantom: int) -> list[Seating]:
    """The seats with one pair absent, and the numbers above it closed up."""

    def renumbered(pair: int | None) -> int | None:
        return None if pair is None or pair == phantom else pair - (pair > phantom)

    return [replace(seat, ns=renumbered(seat.ns), ew=renumbered(seat.ew)) for seat in seats]
