from movements.draws.draw import Draw, Match, Triangle
from movements.draws.verifier import DrawFault, DrawFinding, verify_draws, verify_team_seats
from movements.schedule import Seating


def test_errors_come_before_imperfections():
    draws = [Draw((Match(1, 1, 2),), bye=3), Draw((Match(1, 2, 1), Match(1, 3, 4)), bye=3)]
    findings = verify_draws(draws, [1, 2, 3, 4])
    assert findings == [
        DrawFinding(DrawFault.TABLE_TWICE, round=2, table=1),
        DrawFinding(DrawFault.ENTRY_IN_TWO_PLACES, (3,), 2),
        DrawFinding(DrawFault.ENTRY_MISSING, (4,), 1),
        DrawFinding(DrawFault.REMATCH, (1, 2), 2, 1),
        DrawFinding(DrawFault.BYE_AGAIN, (3,), 2),
    ]
    assert [finding.fault.is_error for finding in findings] == [True, True, False, False, False]


def test_a_long_triangle_counts_once():
    triangle = Triangle(1, (1, 2, 3), long=True)
    assert verify_draws([Draw((), triangle=triangle), Draw((), busy=triangle)], [1, 2, 3]) == []


def test_a_second_triangle():
    draws = [Draw((), triangle=Triangle(1, keys)) for keys in [(1, 2, 3), (2, 1, 4)]]
    assert [(finding.fault, finding.keys) for finding in verify_draws(draws, [])] == [
        (DrawFault.REMATCH, (1, 2)),
        (DrawFault.TRIANGLE_AGAIN, (2,)),
        (DrawFault.TRIANGLE_AGAIN, (1,)),
    ]


def seat_faults(*seats):
    return {finding.fault for finding in verify_team_seats(Seating(*seat) for seat in seats)}


def test_a_sound_match():
    assert seat_faults((1, 1, 1, 2, (1, 2)), (1, 2, 2, 1, (1, 2))) == set()


def test_tables_with_different_boards():
    assert seat_faults((1, 1, 1, 2, (1,)), (1, 2, 2, 1, (2,))) == {
        DrawFault.BOARD_ONE_WAY,
        DrawFault.BOARDS_DIFFER,
    }


def test_teammates_sitting_the_same_way_at_one_table_number():
    assert seat_faults((1, 1, 1, 2, (1,)), (1, 1, 1, 2, (1,))) == {
        DrawFault.TABLE_TWICE,
        DrawFault.ENTRY_IN_TWO_PLACES,
        DrawFault.BOARD_TWICE,
        DrawFault.BOARDS_DIFFER,
    }
