from collections import Counter
from itertools import combinations

import pytest

from movements import MovementError, balance, verify
from movements.interwoven import FEWEST_PAIRS, MOST_PAIRS, as_one, interwoven


@pytest.mark.parametrize("pairs", range(FEWEST_PAIRS, MOST_PAIRS + 1))
def test_everyone_meets_once(pairs):
    first, second = interwoven(pairs, 2)
    seats = as_one(first.seats, second.seats)
    met = Counter(tuple(sorted(seat.pairs)) for seat in seats if seat.is_played)
    assert met == Counter(combinations(range(1, pairs + 1), 2))
    assert verify(seats) == []
    assert len(seats) - len(met) == pairs * (pairs % 2)
    if pairs % 2 == 0:
        assert balance(seats) > 92


def test_the_first_session_is_a_mitchell():
    first, _second = interwoven(16, 3)
    assert {(seat.table, min(seat.pairs)) for seat in first.seats} == {(t, t) for t in range(1, 9)}


@pytest.mark.parametrize(("pairs", "size"), [(6, 3), (41, 2), (16, 0)])
def test_other_sizes_are_refused(pairs, size):
    with pytest.raises(MovementError):
        interwoven(pairs, size)
