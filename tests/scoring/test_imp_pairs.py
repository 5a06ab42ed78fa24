"""Expected figures are the scoring reference's worked examples, or are worked in the comments."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction as F
from itertools import count
from xml.etree import ElementTree

import pytest

from scoring import (
    PRESETS,
    Divisor,
    Line,
    Method,
    Outcome,
    Penalty,
    Rules,
    Status,
    Totals,
    Traveler,
    Unit,
    Vulnerability,
    score_pairs,
    to_decimal,
)
from tests.support.needs import shared
from tests.support.travelers import EXAMPLE, score, travelers, values


@pytest.mark.parametrize(
    ("divisor", "best", "average_plus"),
    [
        # With the award N is 5, and it is worth 3 x 4 before dividing.
        (Divisor.NONE, "16.00", "12.00"),
        (Divisor.COMPARISONS, "5.33", "3.00"),
        (Divisor.RESULTS, "4.00", "2.40"),
        (Divisor.ROOT, "6.53", "3.79"),
    ],
)
def test_cross_imp_divisors(divisor, best, average_plus):
    options = {"method": Method.CROSS_IMPS, "divisor": divisor}
    assert str(to_decimal(score(EXAMPLE, **options).ns[0].value)) == best
    assert str(to_decimal(score([*EXAMPLE, "A+"], **options).ns[4].value)) == average_plus


@pytest.mark.parametrize(("by_comparisons", "expected"), [(False, 20), (True, F(64, 3))])
def test_a_short_board_is_scaled_before_it_is_divided(by_comparisons, expected):
    options = {"divisor": Divisor.NONE, "cross_imps_by_comparisons": by_comparisons}
    assert score([*EXAMPLE, "NP"], method=Method.CROSS_IMPS, **options).ns[0].value == expected


def test_a_supplied_datum_is_north_souths_and_only_for_the_true_deal():
    (board,) = travelers(["620", "170", "-100", "420>b", "-50>b"])
    scores = score_pairs([replace(board, datum=600)], Method.BUTLER, Rules())
    # The fouled pair of results has a datum of its own: 185, which goes to 180.
    assert values(scores.ns) == [1, -10, -12, 6, -6]
    assert values(scores.ew) == [-1, 10, 12, -6, 6]


def test_a_supplied_datum_may_be_zero():
    (board,) = travelers(["620", "620"])
    assert values(score_pairs([replace(board, datum=0)], Method.BUTLER, Rules()).ns) == [12, 12]


@pytest.mark.parametrize(
    ("options", "imps"),
    [
        ({}, [1, 0]),  # 425 goes to 420.
        ({"datum_halves_to_even": False}, [0, -1]),  # 430.
    ],
)
def test_a_datum_ending_in_five(options, imps):
    assert values(score(["440", "410"], method=Method.BUTLER, **options).ns) == imps


@pytest.mark.parametrize(("trim", "last"), [(0, -11), (1, -12), (2, -12), (9, -12)])
def test_trimming(trim, last):
    # The datums are 430, 500 and 610. No trim can drop the middle scores.
    board = ["650", "620", "620", "600", "170", "-100"]
    assert values(score(board, method=Method.BUTLER, butler_trim=trim).ns)[-1] == last


@pytest.mark.parametrize(
    ("totals", "expected"), [(Totals.SCALED, 10), (Totals.SUMMED, 4), (Totals.PER_BOARD, 5)]
)
def test_a_total_with_a_sit_out_and_a_penalty(totals, expected):
    # Pair 0 wins 6 IMPs against a datum of 180, sits out the other board, and is fined 2.
    boards = travelers(["420", "-50", "170"], ["-", "110", "110"])
    fine = [Penalty(0, F(-2), Unit.IMPS)]
    assert (
        score_pairs(boards, Method.BUTLER, Rules(totals=totals), fine).totals[0].total == expected
    )


def test_total_points():
    scores = score(["420", "170", "A+"], ["-50", "-100", "110"], method=Method.TOTAL_POINTS)
    # The board's mean is 295, and average plus is 100 better.
    assert [scores.totals[key].total for key in (0, 1, 2, 100, 102)] == [370, 70, 505, -370, -505]
    assert scores.totals[0].percentage is None


@pytest.mark.parametrize("name", ["ebuscore-teams-point-a-board", "teamsscorer-multiple-teams-vp"])
def test_the_pairs_cross_imps_published_with_a_teams_event(name):
    root = ElementTree.parse(shared(f"real-events/usebio/{name}.xml")).getroot()
    boards, printed, keys = defaultdict(list), {}, count()
    for board in root.iter("BOARD"):
        for row in board.iter("TRAVELLER_LINE"):
            sides = ((row.findtext(f"{way}_PAIR_NUMBER"),) for way in ("NS", "EW"))
            line = Line(
                next(keys), *sides, Outcome(Status.PLAYED, written=int(row.findtext("SCORE")))
            )
            boards[board.findtext("BOARD_NUMBER")].append(line)
            printed[line.key] = F(row.findtext("NS_CROSS_IMP_POINTS"))
    played = [Traveler(Vulnerability.NONE, lines) for lines in boards.values()]
    scores = score_pairs(played, Method.CROSS_IMPS, PRESETS["ebuscore"])
    assert {key: points.value for key, points in scores.ns.items()} == printed
    totals = {
        pair.findtext("PAIR_NUMBER"): pair.findtext("PAIR_IMPS") for pair in root.iter("PAIR")
    }
    published = {number: F(total) for number, total in totals.items() if total}
    assert len(published) >= 16
    assert {number: scores.totals[number].total for number in published} == published
