import runpy
from dataclasses import asdict, replace

import pytest

from movements import (
    Kind,
    MovementError,
    balance,
    build,
    fairest,
    offers,
    offers_for_boards,
    offers_for_time,
)
from tests.support.movements import assert_valid, repeats
from tests.support.needs import shared


def plan_of(offer):
    return offer.movement.plan


def kinds(found):
    return {plan_of(offer).kind for offer in found}


@pytest.mark.parametrize("pairs", [*range(4, 20), *range(20, 81, 5)])
def test_every_field_has_an_evening_that_can_be_rebuilt_from_its_plan(pairs):
    found = offers_for_boards(pairs, 26, winners=1, copies=1 + pairs % 3)
    for offer in (found[0], fairest(found), found[-1]):
        assert_valid(offer.movement)
        assert build(plan_of(offer)) == offer.movement
        assert abs(plan_of(offer).boards_each - 26) <= 3


@pytest.mark.parametrize(
    ("pairs", "rounds"), [(7, 6), (13, 8), (16, 8), (19, 9), (20, 12), (27, 9)]
)
def test_the_reference_checker_agrees(pairs, rounds):
    check = runpy.run_path(shared("movements/balance.py"))["check"]
    for offer in offers(pairs, rounds, winners=1):
        report = check({"seats": [asdict(seat) for seat in offer.movement.seats]})
        assert report["valid"]
        assert report["Qf"] == pytest.approx(float(offer.balance))
        assert report["copies"] == offer.room.copies_needed
        assert report["stationary"] == sorted(offer.room.stationary)


@pytest.mark.parametrize(
    ("pairs", "boards", "copies", "kind", "rounds"),
    [
        (5, 24, 1, Kind.HOWELL, 5),
        (7, 24, 1, Kind.HOWELL, 7),
        (7, 27, 1, Kind.HOWELL, 7),
        (8, 28, 1, Kind.HOWELL, 7),
        (9, 24, 1, Kind.HOWELL, 9),
        (10, 24, 1, Kind.HOWELL, 9),
        (10, 27, 1, Kind.HOWELL, 9),
        (12, 24, 1, Kind.REDUCED_HOWELL, 8),
        (15, 24, 1, Kind.RELAY_MITCHELL, 8),
        (16, 24, 1, Kind.DOUBLE_WEAVE, 8),
        (17, 27, 1, Kind.MITCHELL, 9),
        (19, 24, 1, Kind.ROVER, 8),
        (20, 24, 1, Kind.BLACKPOOL, 12),
        (26, 26, 1, Kind.MITCHELL, 13),
        (32, 27, 2, Kind.WEB, 9),
        (34, 24, 2, Kind.WEB, 13),
    ],
)
def test_the_familiar_movement_is_recommended(pairs, boards, copies, kind, rounds):
    plan = plan_of(offers_for_boards(pairs, boards, copies=copies)[0])
    assert (plan.kind, plan.rounds, plan.table_switches) == (kind, rounds, False)


@pytest.mark.parametrize(("pairs", "rounds"), [(7, 7), (8, 7), (11, 11), (12, 11)])
def test_the_usual_howells_are_perfect_with_or_without_the_stationary_pair(pairs, rounds):
    (offer,) = offers(pairs, rounds, kinds=[Kind.HOWELL], barometer=False)
    assert (offer.balance, plan_of(offer).phantom) == (100, 0)


def test_the_fairest_need_not_be_the_recommended_one():
    found = offers_for_boards(10, 27)
    assert round(found[0].balance) == 83
    assert (fairest(found).balance, plan_of(fairest(found)).winners) == (100, 1)


def test_a_web_needs_a_second_copy_and_then_nobody_shares():
    assert Kind.WEB not in kinds(offers_for_boards(32, 27))
    web = offers_for_boards(32, 27, copies=5)[0]
    assert (plan_of(web).copies, web.room.sharing) == (2, [])


def test_a_barometer_needs_a_board_for_every_table():
    assert offers_for_boards(24, 24, copies=2, barometer=True) == []
    found = offers_for_boards(24, 24, copies=4, barometer=True)
    assert all(offer.room.is_barometer for offer in found)
    assert min(plan_of(offer).boards_per_round for offer in found) == 3


@pytest.mark.parametrize(("pairs", "fixed"), [(9, 1), (12, 5), (15, 8), (17, 9)])
def test_players_who_cannot_move_get_their_seats(pairs, fixed):
    found = offers_for_boards(pairs, 26, fixed_seats=fixed)
    assert found
    for offer in found:
        played = [seat for seat in offer.movement.seats if seat.is_played]
        tables = [{s.table for s in played if pair in s.pairs} for pair in range(1, pairs + 1)]
        assert sum(len(each) == 1 for each in tables) >= fixed


def test_a_time_is_nearly_filled_and_never_overrun():
    # Nine rounds of three boards take 198 minutes.
    assert plan_of(offers_for_time(18, 198)[0]).boards_each == 27
    assert max(plan_of(offer).boards_each for offer in offers_for_time(18, 197)) < 27


def test_a_half_table_does_away_with_the_share():
    for kind, rounds in ((Kind.RELAY_MITCHELL, 8), (Kind.HESITATION, 9)):
        assert len(offers(16, rounds, kinds=[kind])[0].room.sharing_rounds) == rounds
        half = offers(15, rounds, kinds=[kind])[0]
        assert half.room.sharing_rounds == []
        assert all(s.ns in (s.table, None) for s in half.room.rounds[1])


@pytest.mark.parametrize(("pairs", "rounds"), [(9, 9), (11, 8), (13, 13), (13, 9)])
def test_no_other_phantom_is_much_fairer(pairs, rounds):
    (offer,) = offers(pairs, rounds, kinds=[Kind.HOWELL, Kind.REDUCED_HOWELL], barometer=False)
    others = [build(replace(plan_of(offer), phantom=pair)) for pair in range(1, pairs + 2)]
    assert offer.balance >= max(balance(movement.seats) for movement in others) - 1


@pytest.mark.parametrize(("pairs", "rounds"), [(4, 6), (5, 10), (6, 10), (8, 14)])
def test_small_games_meet_twice_without_sharing(pairs, rounds):
    offer = offers(pairs, rounds)[0]
    assert repeats(offer.movement) == pairs * (pairs - 1) // 2
    assert (offer.balance, offer.room.sharing) == (100, [])


def test_an_impossible_request_says_why():
    with pytest.raises(MovementError) as raised:
        offers(8, 30, kinds=[Kind.HOWELL, Kind.REDUCED_HOWELL])
    assert raised.value.details["possible"] == [5, 6, 7]
    with pytest.raises(MovementError, match="field-size"):
        offers(3, 3)
    with pytest.raises(MovementError, match="nothing-fits"):
        offers(14, 13, fixed_seats=7)
