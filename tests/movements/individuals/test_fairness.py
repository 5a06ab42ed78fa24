from collections import Counter
from itertools import combinations

import pytest

from movements.individuals import (
    IndividualKind,
    IndividualPlan,
    build_individual,
    individual_balance,
)
from movements.individuals.fairness import competition


def seats_of(kind, *numbers):
    return build_individual(IndividualPlan(kind, *numbers)).seats


@pytest.mark.parametrize(
    "plan", [(IndividualKind.HOWELL, 14, 8, 3), (IndividualKind.SHORT_HOWELL, 37, 8, 2)]
)
def test_competition_is_what_one_strong_player_costs_each_of_the_others(plan):
    """Matchpoint the evening with one player who gains a trick on every board."""
    seats = seats_of(*plan)
    amounts = competition(seats)
    for strong in (1, 6, 14):
        edge = {strong: 1}
        ahead = Counter()
        for one, other in combinations(seats, 2):
            for _board in set(one.boards) & set(other.boards):
                tricks = [
                    sum(
                        edge.get(p, 0) * way
                        for p, way in zip(s.players, (1, 1, -1, -1), strict=True)
                    )
                    for s in (one, other)
                ]
                for seat, sign in ((one, 1), (other, -1)):
                    for player, way in zip(seat.players, (1, 1, -1, -1), strict=True):
                        ahead[player] += sign * way * (tricks[0] - tricks[1])
        for player in set(range(1, plan[1] + 1)) - {strong}:
            assert amounts[min(player, strong), max(player, strong)] == -ahead[player]


def test_a_plain_rainbow_is_four_separate_contests():
    # Each of 28 players competes with the six of their own group equally, and with nobody else.
    seats = seats_of(IndividualKind.RAINBOW, 28, 7, 3, 4)
    assert individual_balance(seats, 4) == 100
    assert individual_balance(seats, 1) * 27 == 100 * 6
