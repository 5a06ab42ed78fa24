"""Expected figures are the scoring reference's worked examples, or are worked in the comments."""

from dataclasses import replace
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import (
    PRESETS,
    Factoring,
    Method,
    Rules,
    ScoringError,
    imps,
    rank,
    score_pairs,
    to_decimal,
)
from tests.support.needs import shared_table
from tests.support.travelers import EXAMPLE, score, travelers, values


def test_law_78_on_either_scale():
    scores = score(EXAMPLE)
    assert (values(scores.ns), values(scores.ew)) == ([5, 5, 2, 0], [1, 1, 4, 6])
    halved = score_pairs(travelers(EXAMPLE), Method.MATCHPOINTS, PRESETS["acbl"])
    assert values(halved.ns) == [F(5, 2), F(5, 2), 1, 0]
    assert halved.totals[0].percentage == scores.totals[0].percentage == F(250, 3)


@pytest.mark.parametrize("absent", ["", "NP", "LATE"])
@pytest.mark.parametrize(
    ("rule", "expected", "top"),
    [
        (Factoring.NEUBERG, [F("6.5"), F("6.5"), F("2.75"), F("0.25")], 8),
        (Factoring.SIMPLE, [F(20, 3), F(20, 3), F(8, 3), 0], 8),
        (Factoring.OWN_TOP, [5, 5, 2, 0], 6),
        (Factoring.AS_TIE, [6, 6, 3, 1], 8),
    ],
)
def test_a_board_played_less_often(absent, rule, expected, top):
    scores = score([*EXAMPLE, absent], unequal=rule)
    assert values(scores.ns) == expected
    assert scores.ns[0].top == top


def test_boards_are_rounded_only_under_a_named_rule():
    def rounded(preset):
        return values(
            score_pairs(travelers([*EXAMPLE, ""]), Method.MATCHPOINTS, PRESETS[preset]).ew
        )

    # East-West's exact figures are 1.5, 1.5, 5.25 and 7.75.
    assert rounded("scorebridge")[2:] == [F("5.3"), F("7.8")]
    assert rounded("ebu-tenths")[2:] == [F("5.2"), F("7.7")]
    assert rounded("acbl")[2:] == [F("2.63"), F("3.88")]


def test_a_lone_result():
    assert score(["420", "", ""]).totals[0].percentage == 50
    scores = score(["420", "", ""], lone_result_percent=60, unequal=Factoring.OWN_TOP)
    assert (scores.totals[0].percentage, scores.totals[100].percentage) == (60, 60)


def test_a_field_with_no_comparison_is_refused():
    with pytest.raises(ScoringError, match="nothing to compare"):
        score(["420", "-"], ["-", "110"])


def test_a_sit_out_is_not_an_average():
    scores = score(["420", "170", "-"], ["-", "50", "90"], ["110", "-", "110"], ["90", "50", "-"])
    # The top is 2. Pair 2 has 2 + 1 on two boards, factored to the three that others play.
    total = scores.totals[2]
    assert (total.boards, total.percentage, total.total) == (2, 75, F(9, 2))


@pytest.mark.parametrize(
    ("others", "award", "options", "expected"),
    [
        ("420", "A+", {}, 8),  # A top on the other board: 100% of 8.
        ("420", "A+", {"own_average": False}, F("4.8")),
        ("420", "60/40", {}, F("4.8")),
        ("420", "A-", {}, F("3.2")),
        ("-100", "A+", {}, F("4.8")),
        ("-100", "A-", {}, 0),
        ("-100", "A", {}, 4),
        ("NP", "A+", {}, F("4.8")),
    ],
)
def test_law_12c2c(others, award, options, expected):
    scores = score([award, *EXAMPLE], [others, "50", "50", "50", "50"], **options)
    assert scores.ns[0].value == expected
    assert values(scores.ns, range(1, 5)) == [F("6.5"), F("6.5"), F("2.75"), F("0.25")]


def test_weighted_and_split_scores_use_frequencies():
    weighted = score([*EXAMPLE, "60% 420 & 40% -50"])
    assert values(weighted.ns) == [F("6.4"), F("6.4"), F("2.8"), F("0.4"), 4]
    split = score([*EXAMPLE, "NS: -50 | EW: 420"])
    assert (split.ns[4].value, split.ew[4].value) == (1, 2)


def test_a_fouled_board_of_six_and_two():
    scores = score(["450", "420", "420", "170", "140", "-50", "110>b", "90>b"])
    assert values(scores.ns, [0, 6, 7]) == [F(41, 3), F("9.1"), F("7.7")]
    assert values(scores.ew, [6, 7]) == [F("7.7"), F("9.1")]


def test_regulators_differ_on_a_group_of_three_beside_four():
    board = travelers(["450", "420", "170", "140", "110>b", "90>b", "50>b"])
    # EBU: more than a third, so Neuberg gives 5 × 7/3 − 1. ACBL: 70% of a top of 6.
    assert score_pairs(board, Method.MATCHPOINTS, Rules()).ns[4].value == F(32, 3)
    assert score_pairs(board, Method.MATCHPOINTS, PRESETS["acbl"]).ns[4].value == F("4.2")


def test_the_imp_scale():
    for row in shared_table("scoring/tables/imp_scale.csv"):
        for difference in (int(row["diff_min"]), int(row["diff_max"] or 9000)):
            assert (imps(difference), imps(-difference)) == (int(row["imps"]), -int(row["imps"]))


def test_butler():
    scores = score(["650", "620", "620", "600", "170", "-100"], method=Method.BUTLER)
    assert values(scores.ns) == [4, 3, 3, 3, -8, -12]
    assert scores.totals[100].total == -4
    assert scores.totals[100].percentage is None


def test_cross_imps():
    assert score(EXAMPLE, method=Method.CROSS_IMPS).ns[0].value == F(16, 3)
    short = [*EXAMPLE, "A+"]
    assert values(score(short, method=Method.CROSS_IMPS).ns, [0, 4]) == [5, 3]
    by_comparisons = score(short, method=Method.CROSS_IMPS, cross_imps_by_comparisons=True)
    assert by_comparisons.ns[0].value == F(16, 3)


def test_equal_totals_share_a_place():
    places = rank({1: F(1, 3), 2: F(1), 3: F(2, 6), 4: F(333, 1000)})
    assert {key: str(place) for key, place in places.items()} == {2: "1", 1: "2=", 3: "2=", 4: "4"}


def test_display_rounds_halves_away_from_zero():
    shown = [str(to_decimal(F(text))) for text in ("0.125", "-0.125", "-0.004", "57")]
    assert shown == ["0.13", "-0.13", "0.00", "57.00"]


REAL = st.sampled_from(["420", "450", "170", "0", "-50", "-100", "-620", "50% 420 & 50% -50"])
ANY = st.one_of(REAL, st.sampled_from(["", "NP", "A+", "A", "60/60", "NS: 420 | EW: -50", "90>b"]))


@given(st.lists(REAL, min_size=1, max_size=20), st.integers(1, 4))
def test_a_boards_matchpoints_add_up(results, unplayed):
    scores = score(results + ["NP"] * unplayed)
    top = 2 * (len(results) + unplayed - 1)
    assert sum(values(scores.ns)) == F(len(results) * top, 2)
    assert all(scores.ns[key].value + scores.ew[key].value == top for key in scores.ns)


@given(st.lists(st.integers(-20, 20), min_size=2, max_size=20))
def test_matchpoints_equal_a_count_of_wins_and_ties(tens):
    expected = [sum(2 * (own > other) + (own == other) for other in tens) - 1 for own in tens]
    assert values(score([str(10 * ten) for ten in tens]).ns) == expected


@given(
    st.lists(st.lists(ANY, min_size=2, max_size=7), min_size=1, max_size=5),
    st.sampled_from(Method),
    st.sampled_from(list(PRESETS.values())),
    st.randoms(),
)
def test_entry_order_never_matters(boards, method, rules, random):
    ordered = travelers(*boards)
    shuffled = [replace(t, lines=random.sample(t.lines, len(t.lines))) for t in ordered]
    random.shuffle(shuffled)
    assert score_pairs(shuffled, method, rules) == score_pairs(ordered, method, rules)
