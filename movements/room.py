"""What a movement means in the room, derived from its seats alone.

Repairs leave seats irregular: a table or a pair may have two seatings in a round, or none, and a
seating may have only part of a set of boards.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from movements.copies import crowd_copies, table_copies
from movements.schedule import Seating

Boards = tuple[int, ...]
# One physical stack of boards: a set, and which copy of it, from 0.
_Stack = tuple[Boards, int]


@dataclass(frozen=True)
class Room:
    seats: Sequence[Seating]
    # How many copies of the boards there are.
    copies: int = 1

    @cached_property
    def rounds(self) -> dict[int, list[Seating]]:
        rounds = defaultdict(list)
        for seat in sorted(self.seats, key=lambda seat: (seat.round, seat.table)):
            rounds[seat.round].append(seat)
        return dict(rounds)

    @cached_property
    def played(self) -> list[Seating]:
        return [seat for seats in self.rounds.values() for seat in seats if seat.is_played]

    def round_after(self, round_: int) -> int | None:
        return next((later for later in self.rounds if later > round_), None)

    @cached_property
    def journeys(self) -> dict[int, dict[int, Seating]]:
        """Each pair's seat, by round. Of two in a round, the one where it plays most."""
        journeys: dict[int, dict[int, Seating]] = defaultdict(dict)
        for round_, seats in self.rounds.items():
            for seat in sorted(seats, key=lambda seat: seat.is_played * len(seat.boards)):
                for pair in seat.pairs:
                    journeys[pair][round_] = seat
        return dict(journeys)

    @cached_property
    def stationary(self) -> frozenset[int]:
        """The pairs who play at one table. Nobody need move in order to sit out."""

        def stays(seats: list[Seating]) -> bool:
            played = [seat.table for seat in seats if seat.is_played]
            return len(set(played if len(played) > 1 else (seat.table for seat in seats))) == 1

        return frozenset(pair for pair, way in self.journeys.items() if stays(list(way.values())))

    @cached_property
    def empty_tables(self) -> frozenset[int]:
        """Those at which nobody ever plays."""
        return frozenset(seat.table for seat in self.seats) - {seat.table for seat in self.played}

    @cached_property
    def repeat_meetings(self) -> int:
        """How many times pairs meet again."""
        meetings = {(seat.round, frozenset(seat.pairs)) for seat in self.played}
        return len(meetings) - len({pairs for _, pairs in meetings})

    @cached_property
    def skip_rounds(self) -> list[int]:
        """Rounds before which the moving pairs go up two tables, in place of the usual one."""
        moves: dict[int, list[int]] = defaultdict(list)
        for pair, journey in self.journeys.items():
            for round_, seat in journey.items():
                if pair not in self.stationary and round_ - 1 in journey:
                    moves[round_].append(seat.table - journey[round_ - 1].table)
        # An empty last table is a stop on the way round, unless it is only where pairs sit out.
        for seats in (self.seats, self.played):
            tables = max((seat.table for seat in seats), default=1)
            steps = {r: _nearly_all([m % tables for m in made]) for r, made in moves.items()}
            if set(steps.values()) == {1, 2}:
                return sorted(round_ for round_, step in steps.items() if step == 2)
        return []

    @cached_property
    def switch_rounds(self) -> list[int]:
        """Rounds in which the whole room is arrow-switched."""
        rounds = []
        for round_, seats in self.rounds.items():
            played = [seat for seat in seats if seat.is_played]
            known = [way for seat in played if (way := self._is_reversed(seat)) is not None]
            if len(known) >= max(2, len(played) - 1) and all(known):
                rounds.append(round_)
        return rounds

    def is_switched(self, seat: Seating) -> bool:
        """Whether the table's pairs sit the other way from their usual one."""
        return seat.round in self.switch_rounds or bool(self._is_reversed(seat))

    def _is_reversed(self, seat: Seating) -> bool | None:
        """None where neither pair has a usual way."""
        for pair in seat.pairs:
            if pair in self._usually_north_south:
                return (seat.ns == pair) != self._usually_north_south[pair]
        return None

    @cached_property
    def _usually_north_south(self) -> dict[int, bool]:
        """For every pair in a Mitchell, whose two lines only meet each other; else the fixed."""
        starts = {p: next(iter(journey.values())).ns == p for p, journey in self.journeys.items()}
        if all(starts[one] != starts[other] for one, other in (s.pairs for s in self.played)):
            return starts
        ways = {p: Counter(s.ns == p for s in self.journeys[p].values()) for p in self.stationary}
        return {pair: counted.most_common(1)[0][0] for pair, counted in ways.items()}

    @cached_property
    def boards_in_play(self) -> int:
        return len({board for boards in {seat.boards for seat in self.played} for board in boards})

    @cached_property
    def is_barometer(self) -> bool:
        """Whether the whole room plays one set of boards in each round."""
        return len(self._crowds) == len(self.rounds) < len(self.played)

    @cached_property
    def copies_needed(self) -> int:
        """The most tables that play one set in one round."""
        return max(map(len, self._crowds.values()), default=1)

    @cached_property
    def sharing(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each round and group of tables that must pass one copy of a set between them."""
        groups = []
        for (round_, _), crowd in self._crowds.items():
            if len(crowd) > self.copies:
                dealt = crowd_copies(crowd, self.copies)
                tables = (tuple(t for t in crowd if dealt[t] == c) for c in range(self.copies))
                groups += [(round_, group) for group in tables if len(group) > 1]
        return groups

    @cached_property
    def sharing_rounds(self) -> list[int]:
        return sorted({round_ for round_, _ in self.sharing})

    def shares_with(self, seat: Seating) -> list[int]:
        """The other tables that play the same copy of the boards in the same round."""
        stops = self._routes.get(self._stack(seat), []) if seat.is_played else []
        return sorted({stop.table for stop in stops if stop.round == seat.round} - {seat.table})

    def holds_boards(self, seat: Seating) -> bool:
        """Boards rest on a sit-out's table, unless another table is playing them."""
        return seat.is_played or (seat.round, self._sets[seat.boards]) not in self._crowds

    def next_stop(self, seat: Seating) -> list[Seating]:
        """Where this table's boards are next wanted: several tables if they are shared then."""
        later = [s for s in self._routes.get(self._stack(seat), []) if s.round > seat.round]
        return list({stop.table: stop for stop in later if stop.round == later[0].round}.values())

    @cached_property
    def bye_stands(self) -> dict[int, list[Boards]]:
        """The sets that wait at the start, under the table that takes them first, in order.

        A barometer has none, since its boards are handed out afresh for each round.
        """
        waiting = defaultdict(list)
        for (boards, _), (first, *_) in self._routes.items():
            if first.round != min(self.rounds) and not self.is_barometer:
                waiting[first.table].append(boards)
        return dict(waiting)

    @cached_property
    def _sets(self) -> dict[Boards, Boards]:
        """The whole set that each seating's boards belong to."""
        counted = Counter(seat.boards for seat in self.seats)
        whole = {b: boards for boards, _ in reversed(counted.most_common()) for b in boards}
        return {boards: whole[boards[0]] if boards else () for boards in counted}

    @cached_property
    def _crowds(self) -> dict[tuple[int, Boards], list[int]]:
        """The tables that play each set in each round."""
        crowds: dict[tuple[int, Boards], list[int]] = defaultdict(list)
        for seat in self.played:
            if seat.table not in (crowd := crowds[seat.round, self._sets[seat.boards]]):
                crowd.append(seat.table)
        return dict(crowds)

    @cached_property
    def circuits(self) -> dict[int, int]:
        """The copy, from 0, that each table keeps to. Empty if there are too few for that."""
        own = table_copies(self._crowds.values(), {seat.table for seat in self.seats})
        return own if max(own.values(), default=0) < self.copies else {}

    def _stack(self, seat: Seating) -> _Stack:
        boards = self._sets[seat.boards]
        crowd = self._crowds.get((seat.round, boards), [])
        return boards, (self.circuits or crowd_copies(crowd, self.copies)).get(seat.table, 0)

    @cached_property
    def _routes(self) -> dict[_Stack, list[Seating]]:
        routes = defaultdict(list)
        for seats in self.rounds.values():
            for seat in filter(self.holds_boards, seats):
                routes[self._stack(seat)].append(seat)
        return dict(routes)


def _nearly_all(steps: list[int]) -> int | None:
    """The step that most of the moving pairs make. A rover goes its own way."""
    step, made = Counter(steps).most_common(1)[0]
    return step if 4 * made >= 3 * len(steps) else None
