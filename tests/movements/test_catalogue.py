import hashlib
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from movements import Kind, MovementError, Plan, Room, balance, build, verify
from movements.catalogue import plans
from movements.howell import grow
from movements.howell_search import search
from movements.schedule import Seating
from tests.support.movements import assert_valid, repeats

# Clubs laminate their cards. A digest changes only when a movement of its kind is added.
DIGESTS = {
    Kind.MITCHELL: "dbb4720e1534",
    Kind.SKIP_MITCHELL: "8751aa4ea7c9",
    Kind.RELAY_MITCHELL: "a5bd05869952",
    Kind.DOUBLE_WEAVE: "e62e6105f9f7",
    Kind.BLACKPOOL: "d6ac318dffcf",
    Kind.WEB: "d0963466102c",
    Kind.BOWMAN: "6e49f479d766",
    Kind.HESITATION: "b80391ac2140",
    Kind.APPENDIX: "9986d69c9242",
    Kind.ROVER: "2e075ba5eeb9",
    Kind.ROVER_WEB: "9290c153c28b",
    Kind.HOWELL: "e0b028affc45",
    Kind.REDUCED_HOWELL: "dabee6d91117",
}


@cache
def one_of_each_seating():
    """From 2 to 40 tables, but for whole-round switches and phantoms."""
    found = {}
    for pairs in range(80, 3, -1):
        for rounds in range(43):
            for plan in plans(pairs, rounds, 1):
                seating = (plan.kind, plan.tables, rounds, plan.barometer, plan.table_switches)
                found.setdefault(seating, plan)
    return list(found.values())


@pytest.mark.parametrize("kind", [k for k in Kind if k.is_shipped and k is not Kind.DESIGN])
def test_every_movement_is_valid_and_never_changes(kind):
    digest = hashlib.sha256()
    for plan in (plan for plan in one_of_each_seating() if plan.kind is kind):
        movement = build(plan)
        assert_valid(movement)
        if kind is Kind.BLACKPOOL and plan.rounds > plan.tables:
            assert repeats(movement) == 2 * plan.tables
        else:
            assert repeats(movement) <= kind.has_rover, plan
        digest.update(bytes(n or 0 for s in movement.seats for n in (s.ns, s.ew, *s.boards)))
    assert digest.hexdigest()[:12] == DIGESTS[kind]


@pytest.mark.parametrize("pairs", [15, 16, 19])
def test_two_winners_are_offered_only_where_no_pair_changes_direction(pairs):
    listed = [plan for rounds in range(13) for plan in plans(pairs, rounds, 1) if plan.winners == 2]
    assert len({plan.kind for plan in listed}) >= 6
    for plan in listed:
        assert_valid(build(plan))


@pytest.mark.parametrize("pairs", range(4, 27))
def test_in_a_complete_howell_everyone_meets(pairs):
    movement = build(Plan(Kind.HOWELL, pairs, pairs - 1 + pairs % 2, 2, 1))
    assert_valid(movement)
    assert sum(seat.is_played for seat in movement.seats) == pairs * (pairs - 1) // 2
    assert Room(movement.seats).sharing_rounds == {4: [1, 2, 3], 5: [5], 6: [5]}.get(pairs, [])


@pytest.mark.parametrize("tables", range(3, 14))
def test_reduced_howells_cover_the_usual_evenings(tables):
    for rounds in range(tables + 1, min(2 * tables - 1, 17)):
        assert Kind.REDUCED_HOWELL in {plan.kind for plan in plans(2 * tables, rounds, 2)}


@pytest.mark.parametrize(
    ("kind", "tables", "whole_rounds", "by_table"),
    [
        (Kind.MITCHELL, 5, 67.6, 74.7),
        (Kind.RELAY_MITCHELL, 6, 79.7, 84.0),
        (Kind.MITCHELL, 7, 92.0, None),
        (Kind.DOUBLE_WEAVE, 8, 94.6, None),
        (Kind.MITCHELL, 9, 93.9, None),
        (Kind.RELAY_MITCHELL, 10, 90.0, 93.8),
        (Kind.MITCHELL, 11, 89.2, 93.4),
        (Kind.DOUBLE_WEAVE, 12, 88.2, 94.0),
        (Kind.MITCHELL, 13, 93.0, 94.0),
    ],
)
def test_switches_reach_the_reference_figures(kind, tables, whole_rounds, by_table):
    plan = Plan(kind, 2 * tables, tables, 2, 1)
    assert round(float(balance(build(plan).seats)), 1) == whole_rounds
    if by_table:
        tuned = build(replace(plan, table_switches=True))
        assert round(float(balance(tuned.seats)), 1) >= by_table


@pytest.mark.parametrize(("pairs", "expected"), [(6, 60), (8, 100), (14, 91.3)])
def test_complete_howells_have_their_published_balance(pairs, expected):
    seats = build(Plan(Kind.HOWELL, pairs, pairs - 1, 2, 1)).seats
    assert round(float(balance(seats)), 1) == expected


@pytest.mark.parametrize(
    ("plan", "sets", "copies", "fixed_seats"),
    [
        (Plan(Kind.DOUBLE_WEAVE, 16, 8, 1, 2), 8, 1, 8),
        (Plan(Kind.BLACKPOOL, 20, 12, 1, 2), 12, 1, 10),
        (Plan(Kind.WEB, 32, 9, 1, 2), 9, 2, 16),
        (Plan(Kind.WEB, 30, 9, 1, 2), 9, 3, 15),
        (Plan(Kind.BOWMAN, 20, 8, 1, 2), 8, 2, 10),
        (Plan(Kind.HESITATION, 14, 8, 1, 1), 8, 1, 6),
        (Plan(Kind.HESITATION, 16, 9, 1, 1), 9, 2, 7),
        (Plan(Kind.APPENDIX, 18, 7, 1, 2), 7, 2, 4),
        (Plan(Kind.ROVER, 15, 7, 1, 2), 7, 1, 7),
    ],
)
def test_each_kind_is_what_directors_know_by_its_name(plan, sets, copies, fixed_seats):
    room = Room(build(plan).seats)
    assert (room.boards_in_play, room.copies_needed) == (sets, copies)
    assert len(room.stationary) == fixed_seats


@pytest.mark.parametrize(("tables", "met_again"), [(7, 0), (8, 0), (9, 1), (10, 0), (13, 0)])
def test_a_rover_sits_out_first_and_then_bumps_each_pair_once(tables, met_again):
    movement = build(Plan(Kind.ROVER, 2 * tables + 1, tables, 2, 2))
    first, *bumped = (seat.ns for seat in movement.seats if not seat.is_played)
    assert first == tables + 1
    assert len(set(bumped)) == tables - 1
    assert max(bumped) <= tables
    assert repeats(movement) == met_again


def test_a_barometer_needs_no_skip_and_plays_a_set_in_each_round():
    movement = build(Plan(Kind.MITCHELL, 16, 8, 3, 2, barometer=True))
    assert {(seat.round, seat.boards[0]) for seat in movement.seats} == {
        (round_, 3 * round_ - 2) for round_ in range(1, 9)
    }
    assert [seat.ew for seat in movement.seats if seat.table == 1] == [9, *range(16, 9, -1)]


@pytest.mark.parametrize(
    "plan",
    [
        Plan(Kind.MITCHELL, 16, 8, 3, 2),
        Plan(Kind.MITCHELL, 14, 7, 3, 2, table_switches=True),
        Plan(Kind.MITCHELL, 14, 7, 3, 2, phantom=3),
        Plan(Kind.MITCHELL, 13, 7, 3, 2, phantom=15),
        Plan(Kind.MITCHELL, 14, 7, 3, 2, copies=0),
        Plan(Kind.ROVER, 16, 7, 3, 2),
        Plan(Kind.DESIGN, 14, 9, 3, 1, "10p6r-1"),
        Plan(Kind.OWN, 14, 7, 3, 1, "Ours"),
    ],
)
def test_a_plan_outside_the_catalogue_is_refused(plan):
    with pytest.raises(MovementError, match="not-on-offer"):
        build(plan)


def test_the_search_finds_a_valid_design():
    rounds = grow(search(6, 8, tries=3), 8)
    seats = [
        Seating(r, t, start.ns, start.ew, (start.board_set,))
        for r, tables in enumerate(rounds)
        for t, start in enumerate(tables)
    ]
    assert verify(seats) == []
    assert Counter(seat.round for seat in seats) == dict.fromkeys(range(8), 6)
