"""Times Swiss draws through whole events: python -m tests.benchmarks.swiss_draw"""

import time
from dataclasses import replace
from fractions import Fraction
from random import Random

import rustworkx  # noqa: F401  Its import, once for each server, is left out of the timings.

from movements import Entry, swiss_draw

ROUNDS = 12


def worst_draw(teams, random):
    entries, worst = {key: Entry(key) for key in range(teams)}, 0
    for played in range(ROUNDS):
        started = time.perf_counter()
        draw = swiss_draw(list(entries.values()), rounds_left=ROUNDS - played)
        worst = max(worst, time.perf_counter() - started)
        for match in draw.matches:
            won = Fraction(random.randint(0, 2000), 100)
            for key, other, points in ((*match.keys, won), (*match.keys[::-1], 20 - won)):
                own = entries[key]
                entries[key] = replace(
                    own, score=own.score + points, opponents=own.opponents | {other}
                )
    return worst


if __name__ == "__main__":
    for size in (128, 512):
        slowest = max(worst_draw(size, Random(seed)) for seed in range(3))
        print(f"{size} teams: the slowest of {3 * ROUNDS} draws took {1000 * slowest:.0f} ms")
