from collections import Counter
from dataclasses import replace

import pytest

from movements.individuals import (
    IndividualKind,
    IndividualPlan,
    IndividualRoom,
    build_individual,
)
from movements.individuals.fairness import starting_seats
from movements.individuals.latecomers import late_route
from movements.individuals.schedule import OpenFoursome

RAINBOW = IndividualPlan(IndividualKind.RAINBOW, 20, 5, 3, 4)


def arrive(plan, first_round, gone=()):
    seats = build_individual(plan).seats
    rankings = {p: seat if plan.winners == 4 else "" for p, seat in starting_seats(seats).items()}
    now = [
        OpenFoursome(
            s.round,
            s.table,
            *(None if p in gone and s.round >= first_round else p for p in s.players),
            s.boards,
        )
        for s in seats
    ]
    return late_route(now, [(s.round, s.table) for s in seats if s.round >= first_round], rankings)


@pytest.mark.parametrize(
    "plan",
    [
        IndividualPlan(IndividualKind.WHIST, 8, 7, 3),
        IndividualPlan(IndividualKind.HOWELL, 13, 12, 2),
        IndividualPlan(IndividualKind.HOWELL, 23, 8, 2),
        RAINBOW,
    ],
)
def test_each_round_has_fresh_boards_and_a_different_player_sits_out(plan):
    _ranking, visits = arrive(plan, 2)
    boards = [board for visit in visits for board in visit.boards]
    assert [visit.round for visit in visits] == list(range(2, plan.rounds + 1))
    assert len(set(boards)) == len(boards) == (plan.rounds - 1) * plan.boards_per_round
    assert len({visit.displaced for visit in visits}) == len(visits)


def test_those_who_sit_out_anyway_are_spared():
    # Six of the thirteen sit out, which leaves seven for the newcomer's five rounds.
    plan = IndividualPlan(IndividualKind.WHIST, 13, 6, 1)
    resting = {p for p, n in IndividualRoom(build_individual(plan).seats).sit_outs.items() if n}
    assert len(resting) == 6
    assert resting.isdisjoint(visit.displaced for visit in arrive(plan, 2)[1])


def test_the_newcomer_does_not_stay_with_the_player_who_never_moves():
    # Eleven rounds bring 33 meetings, with thirteen players.
    _ranking, visits = arrive(IndividualPlan(IndividualKind.HOWELL, 13, 12, 2), 2)
    assert max(Counter(player for visit in visits for player in visit.company).values()) <= 4


def test_with_four_winners_the_newcomer_stays_in_one_list():
    # The Easts are 11 to 15, and the Wests 16 to 20.
    ranking, visits = arrive(RAINBOW, 1)
    assert (ranking, sorted(visit.displaced for visit in visits)) == ("W", [16, 17, 18, 19, 20])
    ranking, visits = arrive(RAINBOW, 2, gone={12})
    assert (ranking, [visit.displaced for visit in visits]) == ("E", [None] * 4)


def test_a_leavers_own_sit_out_is_made_up_at_another_table():
    plan = IndividualPlan(IndividualKind.WHIST, 9, 9, 1)
    [leaver] = IndividualRoom(build_individual(plan).seats).sitting_out(5)
    _ranking, visits = arrive(plan, 3, gone={leaver})
    assert [(v.round, v.displaced is None) for v in visits] == [(r, r != 5) for r in range(3, 10)]


def test_an_empty_seat_is_no_use_if_the_others_have_those_boards_elsewhere():
    short, full = OpenFoursome(1, 1, 1, 2, 3, None, (1,)), OpenFoursome(2, 1, 1, 5, 6, 7, (1,))
    rankings = dict.fromkeys(range(1, 8), "")
    assert late_route([short, full], [(1, 1)], rankings)[1] == []
    assert len(late_route([short, replace(full, boards=(2,))], [(1, 1)], rankings)[1]) == 1
