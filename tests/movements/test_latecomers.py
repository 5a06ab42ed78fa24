import pytest

from movements import offers
from movements.latecomers import route


def mitchell(tables):
    return next(
        o.movement.seats
        for o in offers(2 * tables, tables, 2, 2)
        if o.movement.plan.kind.endswith("mitchell")
    )


@pytest.mark.parametrize("tables", [5, 6, 7, 8, 10, 11, 13])
def test_a_rover_from_round_two_repeats_nothing_where_such_a_route_is_known(tables):
    stops = route(seat for seat in mitchell(tables) if seat.round > 1)
    assert [seat.round for seat in stops] == list(range(2, tables + 1))
    for values in zip(*((seat.ns, seat.ew, seat.boards) for seat in stops), strict=True):
        assert len(set(values)) == tables - 1


@pytest.mark.parametrize("tables", [9, 15])
def test_otherwise_it_repeats_a_pair_and_never_a_board(tables):
    stops = route(mitchell(tables))
    assert len({seat.boards for seat in stops}) == len(stops) == tables
    assert len({pair for seat in stops for pair in seat.pairs}) >= 2 * tables - 3
