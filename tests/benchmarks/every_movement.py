"""Checks every movement on offer, from 2 to 40 tables, against a separate checker.

Run it from the project's folder: python -m tests.benchmarks.every_movement
"""

import runpy
from collections import Counter
from math import isclose

from movements import offers
from movements.catalogue import plans
from tests.support.movements import assert_valid
from tests.support.needs import shared

if __name__ == "__main__":
    check = runpy.run_path(shared("movements/balance.py"))["check"]
    kinds, compared = Counter(), 0
    for pairs in range(4, 81):
        for rounds in (count for count in range(43) if plans(pairs, count, 1)):
            for offer in offers(pairs, rounds, 1):
                plan, seats = offer.movement.plan, offer.movement.seats
                assert_valid(offer.movement)
                kinds[plan.kind] += 1
                if plan.winners == 1:
                    fields = ("round", "table", "ns", "ew", "boards")
                    report = check({"seats": [{f: getattr(s, f) for f in fields} for s in seats]})
                    assert report["valid"], plan
                    assert isclose(report["Qf"], offer.balance), plan
                    compared += 1
    print(f"{kinds.total()} movements are valid; Qf agrees for all {compared} with one winner.")
    for kind, count in kinds.most_common():
        print(f"{count:6} {kind}")
