"""What a movement means in the room, derived from its seats alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from movements.schedule import Seating


@dataclass(frozen=True)
class Room:
    seats: Sequence[Seating]

    @cached_property
    def rounds(self) -> dict[int, list[Seating]]:
        rounds = defaultdict(list)
        for seat in sorted(self.seats, key=lambda seat: (seat.round, seat.table)):
            rounds[seat.round].append(seat)
        return dict(rounds)

    @cached_property
    def journeys(self) -> dict[int, dict[int, Seating]]:
        """Each pair's seat, by round."""
        journeys: dict[int, dict[int, Seating]] = defaultdict(dict)
        for round_, seats in self.rounds.items():
            for seat in seats:
                for pair in seat.pairs:
                    journeys[pair][round_] = seat
        return dict(journeys)

    @cached_property
    def stationary(self) -> frozenset[int]:
        return frozenset(
            pair
            for pair, journey in self.journeys.items()
            if len({seat.table for seat in journey.values()}) == 1
        )

    @cached_property
    def boards_in_play(self) -> int:
        return len({board for seat in self.seats if seat.is_played for board in seat.boards})

    @cached_property
    def sharing_rounds(self) -> list[int]:
        return sorted({seat.round for seat in self.seats if self.shares_with(seat)})

    @cached_property
    def skip_rounds(self) -> list[int]:
        """Rounds before which every moving pair goes up two tables, in place of the usual one."""
        tables = max(seat.table for seat in self.seats)
        steps: dict[int, set[int]] = defaultdict(set)
        for pair, journey in self.journeys.items():
            for round_, seat in journey.items():
                if pair not in self.stationary and round_ - 1 in journey:
                    steps[round_].add((seat.table - journey[round_ - 1].table) % tables)
        if any(step not in ({1}, {2}) for step in steps.values()):
            return []
        return [round_ for round_, step in steps.items() if step == {2}]

    @cached_property
    def switch_rounds(self) -> list[int]:
        """Rounds in which the whole room is arrow-switched."""
        return [
            round_
            for round_, seats in self.rounds.items()
            if len(played := [seat for seat in seats if seat.is_played]) > 1
            and all(self.is_switched(seat) for seat in played)
        ]

    def is_switched(self, seat: Seating) -> bool:
        """Whether the table's stationary pair sits the other way from its usual one."""
        for pair in self.stationary.intersection(seat.pairs):
            ways = Counter(other.ns == pair for other in self.journeys[pair].values())
            usually_north_south = ways[True] >= ways[False]
            return (seat.ns == pair) != usually_north_south
        return False

    def shares_with(self, seat: Seating) -> list[int]:
        """The other tables that play the same boards in the same round."""
        return [
            other.table
            for other in self.rounds[seat.round]
            if other.boards == seat.boards and other != seat and other.is_played and seat.is_played
        ]

    def holds_boards(self, seat: Seating) -> bool:
        """Boards rest on a sit-out's table, unless another table is playing them."""
        return seat.is_played or not any(
            other.is_played and other.boards == seat.boards for other in self.rounds[seat.round]
        )

    def next_stop(self, seat: Seating) -> list[Seating]:
        """Where this table's boards are next wanted: several tables if they are shared then."""
        for round_, seats in self.rounds.items():
            stops = [s for s in seats if s.boards == seat.boards and self.holds_boards(s)]
            if round_ > seat.round and stops:
                return stops
        return []

    @cached_property
    def bye_stands(self) -> dict[int, list[tuple[int, ...]]]:
        """The sets that wait at the start, under the table that takes them first, in order."""
        waiting = defaultdict(list)
        first_round, *later_rounds = self.rounds.values()
        dealt_out = {seat.boards for seat in first_round}
        for seats in later_rounds:
            for seat in seats:
                if seat.boards not in dealt_out:
                    dealt_out.add(seat.boards)
                    waiting[seat.table].append(seat.boards)
        return dict(waiting)
