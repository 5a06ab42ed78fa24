from collections import Counter
from random import Random

import pytest

from movements.draws.knockout import Bracket, Loser, Seed, Winner, double_knockout, single_knockout
from movements.draws.places import knockout_places
from movements.schedule import MovementError


def play(ties, choose):
    """Each tie played, with its winner and loser."""
    known, results = {}, []
    for tie in ties:
        seeds = [side.number if isinstance(side, Seed) else known.pop(side) for side in tie.sides]
        if tie.bracket is Bracket.REPLAY and results[-1][1] not in [r[2] for r in results]:
            break
        winner = choose(seeds)
        known[Winner(tie.id)], known[Loser(tie.id)] = winner, sum(seeds) - winner
        results.append((tie, winner, sum(seeds) - winner))
    return results


def check_event(ties, results, size):
    assert [tie.id for tie in ties] == list(range(1, len(ties) + 1))
    assert [tie.round for tie in ties] == sorted(tie.round for tie in ties)
    assert len({(tie.round, tie.bracket, tie.position) for tie in ties}) == len(ties)
    assert len({(tie.round, seed) for tie, *seeds in results for seed in seeds}) == 2 * len(results)
    places = knockout_places(ties, {tie.id: winner for tie, winner, _ in results})
    numbers = [place.place for place in places.values()]
    assert len(places) == size
    assert places[results[-1][1]].place == 1
    for place in places.values():
        assert place.final
        assert place.place == 1 + sum(number < place.place for number in numbers)
        assert place.shared == (numbers.count(place.place) > 1)
    return places


@pytest.mark.parametrize("size", range(2, 67))
def test_single_knockout(size):
    ties = single_knockout(size)
    results = play(ties, Random(size).choice)
    check_event(ties, results, size)
    assert len({loser for _, _, loser in results}) == len(ties) == size - 1


@pytest.mark.parametrize("size", range(4, 67))
def test_seeds_that_run_to_form_finish_in_order(size):
    ties = single_knockout(size, third_place=True)
    places = check_event(ties, play(ties, min), size)
    for seed, place in places.items():
        assert place.place == (seed if seed <= 4 else 2 ** ((seed - 1).bit_length() - 1) + 1)


@pytest.mark.parametrize("size", range(2, 67))
def test_double_knockout_takes_two_defeats(size):
    ties = double_knockout(size)
    assert len(ties) == 2 * size - 1
    for seed in range(4):
        results = play(ties, Random(seed).choice)
        check_event(ties, results, size)
        losses = Counter(loser for _, _, loser in results)
        assert losses.pop(results[-1][1], 0) < 2
        assert list(losses.values()) == [2] * (size - 1)


def test_byes_go_to_the_top_seeds():
    assert [(tie.round, tie.position, tie.sides) for tie in single_knockout(6)][:4] == [
        (1, 2, (Seed(4), Seed(5))),
        (1, 4, (Seed(3), Seed(6))),
        (2, 1, (Seed(1), Winner(1))),
        (2, 2, (Seed(2), Winner(2))),
    ]


@pytest.mark.parametrize(("size", "rounds"), [(8, 3), (16, 4), (32, 5), (64, 6)])
def test_crossing_over_postpones_rematches(size, rounds):
    for seed in range(30):
        results = play(double_knockout(size), Random(seed).choice)
        early = [frozenset(seeds) for tie, *seeds in results if tie.round <= rounds]
        assert len(set(early)) == len(early)


def test_one_entry_is_no_knockout():
    with pytest.raises(MovementError, match="too-few-entries"):
        double_knockout(1)
