from dataclasses import replace

from movements import Fault, Finding, Kind, Plan, Room, Seating, build, offers, verify

# A three-table Mitchell, written out by hand.
SEATS = [
    Seating(round_, table, table, ew, (board,))
    for round_, tables in enumerate(
        [[(4, 1), (5, 2), (6, 3)], [(6, 2), (4, 3), (5, 1)], [(5, 3), (6, 1), (4, 2)]], 1
    )
    for table, (ew, board) in enumerate(tables, 1)
]


def with_last(**changes):
    return verify([*SEATS[:-1], replace(SEATS[-1], **changes)])


def test_a_sound_movement_has_no_findings():
    assert verify(SEATS) == []


def test_each_fault_is_found_with_its_place():
    assert with_last(table=2) == [Finding(Fault.TABLE_TWICE, round=3, table=2)]
    assert with_last(boards=(1,)) == [
        Finding(Fault.BOARD_TWICE, (pair,), board=1) for pair in (4, 3)
    ]
    assert with_last(ew=None) == [Finding(Fault.PAIR_MISSING, (4,), round=3)]
    assert Finding(Fault.PAIR_IN_TWO_PLACES, (5,), round=3) in with_last(ew=5)
    assert Finding(Fault.MEET_AGAIN, (3, 5)) in with_last(ew=5)


def test_the_room_derives_skips_switches_and_bye_stands():
    plain = Room(SEATS)
    assert (plain.stationary, plain.skip_rounds, plain.switch_rounds) == ({1, 2, 3}, [], [])
    skip = offers(20, 9, 3, winners=1)[0].room
    assert (skip.skip_rounds, skip.switch_rounds) == ([6], [9])
    relay = Room(build(Plan(Kind.RELAY_MITCHELL, 16, 8, 3, 2)).seats)
    assert relay.bye_stands == {4: [(13, 14, 15)]}
    assert relay.shares_with(relay.rounds[1][0]) == [8]
