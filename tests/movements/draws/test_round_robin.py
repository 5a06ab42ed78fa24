from collections import Counter
from itertools import permutations

import pytest

from movements.draws.round_robin import round_robin, snake_groups
from movements.draws.verifier import verify_draws
from movements.schedule import MovementError


@pytest.mark.parametrize("size", range(2, 24))
def test_all_play_all_with_homes_balanced(size):
    keys = range(100, 100 + size)
    draws = round_robin(keys)
    matches = [match for draw in draws for match in draw.matches]
    homes = Counter(match.home for match in matches)
    assert verify_draws(draws, keys) == []
    assert len(matches) == size * (size - 1) // 2
    assert {homes[key] for key in keys} == {(size - 1) // 2, size // 2}


@pytest.mark.parametrize("size", range(2, 10))
def test_a_double_round_robin_is_home_and_away(size):
    draws = round_robin(range(size), double=True)
    assert verify_draws(draws, range(size), meetings=2) == []
    played = sorted(match.keys for draw in draws for match in draw.matches)
    assert played == list(permutations(range(size), 2))


def test_groups_are_dealt_to_and_fro():
    assert snake_groups(range(1, 9), 3) == [(1, 6, 7), (2, 5, 8), (3, 4)]


@pytest.mark.parametrize("groups", [0, 3])
def test_every_group_needs_two_entries(groups):
    with pytest.raises(MovementError, match="group-count"):
        snake_groups(range(5), groups)
