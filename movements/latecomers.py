"""A route through a movement already under way, for a rover or an appendix table."""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from random import Random

from movements.schedule import Seating

# Missing a round is worse than meeting, or displacing, the same pair again.
_MISSED_ROUND, _SAME_NS, _SAME_EW = 7, 2, 1
# Many short searches find more than one long one.
_TRIES, _STEPS = 40, 150
_Role = tuple[str, int | None]


def route(open_seats: Iterable[Seating]) -> list[Seating]:
    """At most one seating a round, never the same board twice, and as few repeats as were found.

    A rover takes the place of `ns` at each. An appendix table shares its boards: one newcomer
    plays `ns` and the other `ew`, so that nobody else misses or gains a board.
    """
    by_round = defaultdict(list)
    for seat in sorted(open_seats, key=lambda seat: (seat.round, seat.table)):
        by_round[seat.round].append(seat)
    rounds = list(by_round.values())
    best: list[Seating] = []
    least, steps = inf, 0

    def extend(
        index: int, chosen: list[Seating], boards: set[int], met: set[_Role], cost: int
    ) -> None:
        nonlocal best, least, steps
        if index == len(rounds):
            best, least = chosen, cost
            return
        steps += 1
        options: list[tuple[int, Seating | None]] = [
            (_SAME_NS * (("ns", seat.ns) in met) + _SAME_EW * (("ew", seat.ew) in met), seat)
            for seat in rounds[index]
            if boards.isdisjoint(seat.boards)
        ]
        for extra, seat in [*sorted(options, key=lambda option: option[0]), (_MISSED_ROUND, None)]:
            if cost + extra >= least or steps > _STEPS:
                return
            if seat is None:
                extend(index + 1, chosen, boards, met, cost + extra)
            else:
                played, known = boards.union(seat.boards), met | {("ns", seat.ns), ("ew", seat.ew)}
                extend(index + 1, [*chosen, seat], played, known, cost + extra)

    shuffler = Random(0)
    for _ in range(_TRIES):
        steps = 0
        extend(0, [], set(), set(), 0)
        for seats in rounds:
            shuffler.shuffle(seats)
    return best
