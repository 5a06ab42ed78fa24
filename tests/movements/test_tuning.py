from movements import Kind, Plan, balance, build
from movements.rover import base_seats, find_path
from movements.switches import switched_at
from movements.tuning import best_switches


def test_the_search_for_switches_reaches_the_known_best_and_leaves_round_one():
    plain = build(Plan(Kind.MITCHELL, 14, 7, 1, 2)).seats
    seats = switched_at(best_switches(plain), plain)
    assert balance(seats) == 92
    assert seats[:7] == list(plain[:7])


def test_a_rover_path_repeats_no_table_opponent_or_boards():
    path = find_path(base_seats(Plan(Kind.ROVER, 23, 11, 1, 2)))
    for step in (0, 1, -1):
        assert len({(table + step * round_) % 11 for round_, table in enumerate(path)}) == 10
