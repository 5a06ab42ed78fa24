from dataclasses import replace

from movements.individuals import Foursome, IndividualFinding, verify_individual
from movements.individuals import IndividualFault as Fault

SOUND = [
    Foursome(1, 1, 1, 2, 3, 4, (1, 2)),
    Foursome(1, 2, 5, 6, 7, 8, (1, 2)),
    Foursome(2, 1, 1, 3, 5, 7, (3, 4)),
    Foursome(2, 2, 2, 4, 6, 8, (3, 4)),
]


def changed(**changes):
    return verify_individual([*SOUND[:3], replace(SOUND[3], **changes)])


def test_sound_seats_have_no_findings():
    assert verify_individual(SOUND) == []


def test_a_player_at_two_tables_or_in_two_seats():
    assert changed(west=7)[0] == IndividualFinding(Fault.PLAYER_IN_TWO_PLACES, (7,), 2, 2)
    assert changed(west=2) == [IndividualFinding(Fault.PLAYER_IN_TWO_PLACES, (2,), 2, 2)]


def test_two_foursomes_at_one_table():
    assert changed(table=1) == [IndividualFinding(Fault.TABLE_TWICE, (), 2, 1)]


def test_a_board_played_twice_is_placed_at_its_second_play():
    errors = [finding for finding in changed(boards=(2, 3, 4)) if finding.fault.is_error]
    assert errors == [IndividualFinding(Fault.BOARD_TWICE, (p,), 2, 2, 2) for p in (2, 4, 6, 8)]


def test_imperfections_are_not_errors():
    again = changed(north=2, south=4, east=6, west=8, boards=(3, 4, 5))
    assert again == [IndividualFinding(Fault.BOARD_PLAYED_ONCE, (), 2, 2, 5)]
    third = [Foursome(3, 1, 1, 2, 5, 8, (5,)), Foursome(3, 2, 3, 6, 4, 9, (5,))]
    found = verify_individual([*SOUND, *third])
    assert found == [
        IndividualFinding(Fault.UNEVEN_SIT_OUTS, (9,)),
        IndividualFinding(Fault.PARTNERS_AGAIN, (1, 2)),
    ]
    assert not any(finding.fault.is_error for finding in [*again, *found])
