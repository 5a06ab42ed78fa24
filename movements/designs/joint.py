"""Fields so tightly packed that a timetable cannot be left until last, and has no symmetry.

Every pair starts with a seat on every set. Opponents, directions and rounds are then annealed
together, with a price on each clash: a pair that is in one round twice.
"""

from itertools import combinations
from random import Random

from movements.designs.competition import Competition
from movements.designs.layout import Layout, layout_of, meetings_needed
from movements.designs.small import barometer
from movements.schedule import Seating

MOST_JOINT_PAIRS = 15
_STEPS_FOR_A_GAME, _MOST_STEPS = 8000, 300_000
# A clash's price, as a multiple of the temperature.
_CLASH = 4


def joint_design(pairs: int, rounds: int, copies: int, random: Random) -> Layout | None:
    room = _Room(pairs, rounds, copies, random)
    steps = min(_STEPS_FOR_A_GAME * rounds * (pairs // 2), _MOST_STEPS)
    temperature = pairs * random.uniform(0.8, 1.6)
    best, least = None, 0
    for _ in range(steps):
        room.step(temperature)
        if not room.clashes and (not best or room.grid.squares < least) and room.meets_evenly():
            best, least = room.layout(), room.grid.squares
    return best


class _Room:
    def __init__(self, pairs: int, rounds: int, copies: int, random: Random) -> None:
        self.random, self.meetings = random, meetings_needed(pairs, rounds)
        # A field that nearly all meets has no room to move unless it may overshoot on the way.
        self.grid = Competition(barometer(pairs, rounds), self.meetings + 1)
        self.tables = [[table for table, _ in games if all(table)] for games in self.grid.rounds]
        # For each set, the round of each of its games, and then the rounds of its spare copies.
        slots = list(range(rounds)) * copies
        self.when = [random.sample(slots, len(slots)) for _ in range(rounds)]
        self.seated = [[0] * (pairs + 1) for _ in range(rounds)]
        for tables, when in zip(self.tables, self.when, strict=True):
            for table, round_ in zip(tables, when, strict=False):
                for pair in table:
                    self.seated[round_][pair] += 1
        self.clashes = sum(max(count - 1, 0) for counts in self.seated for count in counts)
        self.seats = list(
            combinations([(g, side) for g in range(pairs // 2) for side in (0, 1)], 2)
        )

    def step(self, temperature: float) -> None:
        random = self.random.random
        index, allowance = int(random() * len(self.when)), self.random.expovariate(1)
        tables, when = self.tables[index], self.when[index]
        if random() < 0.3:
            one, other = int(random() * len(tables)), int(random() * len(when))
            going, coming = tables[one], tables[other] if other < len(tables) else []
            if self._swap(going, when[one], coming, when[other], allowance):
                when[one], when[other] = when[other], when[one]
            return
        (one, i), (other, j) = self.seats[int(random() * len(self.seats))]
        trade = tables[one], i, tables[other], j, index
        if (cost := self.grid.cost(trade)) is not None and self._swap(
            [tables[one][i]],
            when[one],
            [tables[other][j]],
            when[other],
            allowance - cost / temperature,
        ):
            self.grid.make(trade, cost)

    def _swap(
        self, going: list[int], one: int, coming: list[int], other: int, allowance: float
    ) -> bool:
        """Move pairs between two rounds, if the allowance pays for the new clashes."""
        if one == other:
            return allowance > 0
        here, there, change = self.seated[one], self.seated[other], 0
        for pair in going:
            change += (there[pair] > 0) - (here[pair] > 1)
        for pair in coming:
            change += (here[pair] > 0) - (there[pair] > 1)
        if _CLASH * change >= allowance:
            return False
        for pairs, way in ((going, 1), (coming, -1)):
            for pair in pairs:
                here[pair] -= way
                there[pair] += way
        self.clashes += change
        return True

    def meets_evenly(self) -> bool:
        return max(map(max, self.grid.met)) <= self.meetings

    def layout(self) -> Layout:
        return layout_of(
            Seating(round_, ns, ns, ew, (index,))
            for index, (tables, when) in enumerate(zip(self.tables, self.when, strict=True))
            for (ns, ew), round_ in zip(tables, when, strict=False)
        )
