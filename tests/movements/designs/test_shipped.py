import hashlib
import json
import runpy
from collections import Counter
from pathlib import Path

import pytest

from movements import Fault, balance, verify
from movements.designs import all_designs, design_seats, designs
from tests.benchmarks.fairness import fairest_offer
from tests.support.needs import shared, shared_table

PINNED = Path(__file__).with_name("digests.txt")


@pytest.fixture(scope="module")
def reference():
    """The reference material's own checker, which shares no code with the project."""
    return runpy.run_path(str(shared("movements/balance.py")))


def test_every_design_is_valid_and_has_the_figures_listed_for_it():
    for design in all_designs():
        seats = design_seats(design.name, 1)
        rounds, pairs = range(1, design.rounds + 1), range(1, design.pairs + 1)
        played = [seat for seat in seats if seat.is_played]
        meetings = Counter(frozenset((seat.ns, seat.ew)) for seat in seats)
        assert {finding.fault for finding in verify(seats)} <= {Fault.MEET_AGAIN}, design
        assert sorted((p, *seat.boards) for seat in seats for p in seat.pairs) == [
            (pair, board) for pair in pairs for board in rounds
        ], design
        # Nobody meets anyone, or sits out, more often than the number of rounds forces.
        opponents = design.pairs + design.pairs % 2 - 1
        assert (max(meetings.values()) - 1) * opponents < design.rounds, design
        assert max(Counter((s.round, s.boards) for s in played).values()) == design.copies, design
        assert balance(seats) == design.balance, design


def test_no_design_changes_under_its_name():
    """Add the line of a new design to digests.txt. Never alter one: clubs laminate the cards."""

    def line(name):
        seats = [(s.round, s.table, s.ns, s.ew, s.boards) for s in design_seats(name, 2)]
        return f"{name} {hashlib.sha256(json.dumps(seats).encode()).hexdigest()[:12]}"

    assert {line(design.name) for design in all_designs()} == set(PINNED.read_text().splitlines())


def test_no_design_found_in_advance_is_fairer_than_what_ships(reference):
    for path in shared("movements/found").glob("*.json"):
        pairs, rounds, copies = int(path.stem[:2]), int(path.stem[3:5]), int(path.stem[-1])
        theirs = reference["balance"](json.loads(path.read_text())["seats"])["Qf"]
        ours = max(design.balance for design in designs(pairs, rounds) if design.copies <= copies)
        assert float(ours) >= theirs - 1e-9, path.name


def test_a_movement_on_offer_reaches_every_target(reference):
    rows = shared_table("movements/targets.csv")
    assert len(rows) == 217
    for row in rows:
        pairs, rounds, copies = (int(row[name]) for name in ("pairs", "rounds", "copies"))
        seats = [
            {"round": s.round, "table": s.table, "ns": s.ns, "ew": s.ew, "boards": s.boards[:1]}
            for s in fairest_offer(pairs, rounds, copies).movement.seats
        ]
        found = reference["check"]({"seats": seats})
        assert (found["valid"], found["pairs"], found["rounds"]) == (True, pairs, rounds)
        assert found["copies"] <= copies
        assert round(found["Qf"], 2) >= float(row["target_qf"]), row
        assert round(found["Qf"], 2) >= float(row["reswitched_qf"] or 0), row
