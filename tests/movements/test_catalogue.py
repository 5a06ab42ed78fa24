import hashlib
import runpy
from collections import Counter
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from movements import Kind, MovementError, Plan, build, offers, offers_for_boards, verify
from movements.howell import grow
from movements.howell_search import search
from movements.schedule import Seating
from tests.support.needs import shared

HOWELLS = [Kind.HOWELL, Kind.REDUCED_HOWELL]


def assert_valid(movement):
    """Written apart from the verifier, so that the two check each other."""
    plan, seats = movement.plan, movement.seats
    for round_ in range(1, plan.rounds + 1):
        seated = sorted(pair for seat in seats if seat.round == round_ for pair in seat.pairs)
        assert seated == list(range(1, plan.pairs + 1))
    played = [seat for seat in seats if seat.ns and seat.ew]
    plays = [(pair, board) for seat in played for pair in seat.pairs for board in seat.boards]
    assert len(set(plays)) == len(plays) == 2 * (plan.pairs // 2) * plan.boards_each
    assert len({frozenset(seat.pairs) for seat in played}) == len(played)
    if plan.winners == 2:
        assert not {seat.ns for seat in played} & {seat.ew for seat in played}


@pytest.mark.parametrize("tables", range(3, 41))
def test_mitchells_for_every_room(tables):
    for pairs in (2 * tables - 1, 2 * tables):
        for rounds in {tables, tables - 1, min(tables, 9)}:
            found = [offer.movement for offer in offers(pairs, rounds)]
            assert sorted(movement.plan.winners for movement in found) == [1, 2]
            for movement in found:
                assert_valid(movement)


@pytest.mark.parametrize("pairs", range(4, 27))
def test_in_a_complete_howell_everyone_meets(pairs):
    (offer,) = offers(pairs, pairs - 1 + pairs % 2)
    assert_valid(offer.movement)
    assert sum(seat.is_played for seat in offer.movement.seats) == pairs * (pairs - 1) // 2
    assert offer.room.sharing_rounds == {4: [1, 2, 3], 5: [5], 6: [5]}.get(pairs, [])


@pytest.mark.parametrize("pairs", range(5, 27))
def test_reduced_howells_cover_the_usual_evenings(pairs):
    tables = (pairs + 1) // 2
    for rounds in range(tables + 1, min(2 * tables - 1, 17)):
        (offer,) = offers(pairs, rounds)
        assert_valid(offer.movement)
    usual = [
        o.movement.plan for o in offers_for_boards(pairs, 26) if o.movement.plan.kind in HOWELLS
    ]
    assert any(24 <= plan.boards_each <= 28 for plan in usual)


@given(st.integers(4, 80), st.integers(6, 36), st.sampled_from([None, 1, 2]))
def test_every_movement_on_offer_is_valid(pairs, boards, winners):
    for offer in offers_for_boards(pairs, boards, winners)[:3]:
        assert_valid(offer.movement)
        assert winners in (None, offer.movement.plan.winners)


@pytest.mark.parametrize(
    ("pairs", "rounds", "expected"),
    [
        (14, 7, 92.0),
        (18, 9, 93.9),
        (10, 5, 67.6),
        (26, 13, 93.0),
        (8, 7, 100),
        (14, 13, 91.3),
        (6, 5, 60),
    ],
)
def test_published_balance_figures(pairs, rounds, expected):
    assert round(float(offers(pairs, rounds, winners=1)[0].balance), 1) == expected


def test_the_reference_checker_agrees():
    check = runpy.run_path(shared("movements/balance.py"))["check"]
    for pairs in range(4, 27):
        for offer in offers_for_boards(pairs, 26, winners=1)[:4]:
            report = check({"seats": [asdict(seat) for seat in offer.movement.seats]})
            assert report["valid"]
            assert report["Qf"] == pytest.approx(float(offer.balance))
            assert sorted({round_ for round_, _ in report["sharing"]}) == offer.room.sharing_rounds


def test_a_half_table_does_away_with_the_share():
    assert offers(16, 8, winners=2)[0].room.sharing_rounds == list(range(1, 9))
    assert offers(15, 8, winners=2)[0].room.sharing_rounds == []


@pytest.mark.parametrize(
    ("pairs", "boards", "kind", "rounds"),
    [
        (8, 28, Kind.HOWELL, 7),
        (10, 27, Kind.HOWELL, 9),
        (17, 27, Kind.MITCHELL, 9),
        (26, 26, Kind.MITCHELL, 13),
    ],
)
def test_the_familiar_movement_is_recommended(pairs, boards, kind, rounds):
    plan = offers_for_boards(pairs, boards)[0].movement.plan
    assert (plan.kind, plan.rounds) == (kind, rounds)


def test_an_impossible_request_lists_the_rounds_that_work():
    with pytest.raises(MovementError) as raised:
        offers(8, 9)
    assert raised.value.details["possible"] == [2, 3, 4, 5, 6, 7]
    with pytest.raises(MovementError, match="field-size"):
        offers(3, 3)
    with pytest.raises(MovementError, match="not-on-offer"):
        build(Plan(Kind.MITCHELL, 16, 8, 3, 2))


def test_shipped_howells_never_change_because_clubs_laminate_the_cards():
    seats = [
        (seat.round, seat.table, seat.ns, seat.ew, seat.boards)
        for tables in range(2, 14)
        for rounds in {*range(tables + 1, min(2 * tables, 17)), 2 * tables - 1}
        for seat in offers(2 * tables, rounds, 1)[0].movement.seats
    ]
    assert hashlib.sha256(repr(sorted(seats)).encode()).hexdigest()[:16] == "68a1233fbc9702df"


def test_the_search_finds_a_valid_design():
    rounds = grow(search(6, 8, tries=3), 8)
    seats = [
        Seating(r, t, start.ns, start.ew, (start.board_set,))
        for r, tables in enumerate(rounds)
        for t, start in enumerate(tables)
    ]
    assert verify(seats) == []
    assert Counter(seat.round for seat in seats) == dict.fromkeys(range(8), 6)
