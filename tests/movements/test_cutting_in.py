from collections import Counter
from itertools import pairwise

import pytest

from movements.cutting_in import next_four


def evening(players, rubbers):
    fours = [(0, 2, 1, 3)]
    while len(fours) < rubbers:
        fours.append(next_four(range(players), fours))
    return fours


@pytest.mark.parametrize(("players", "rubbers"), [(4, 3), (5, 5), (4, 6), (5, 10)])
def test_four_or_five_partner_each_other_equally(players, rubbers):
    pairs = Counter(frozenset(x[side::2]) for x in evening(players, rubbers) for side in (0, 1))
    assert len(pairs) == players * (players - 1) // 2
    assert len(set(pairs.values())) == 1


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_everyone_plays_as_often_and_nobody_waits_twice_running(players):
    fours = evening(players, players)
    assert Counter(player for four in fours for player in four) == dict.fromkeys(range(players), 4)
    assert all(len({*a, *b}) == players for a, b in pairwise(fours))


def test_a_late_arrival_takes_the_seat_of_someone_who_has_left():
    assert set(next_four([0, 1, 3, 9], evening(4, 2))) == {0, 1, 3, 9}
