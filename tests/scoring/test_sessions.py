from fractions import Fraction as F

import pytest

from scoring import CarryOver, Total
from scoring.fields import levelled
from scoring.sessions import Leg, carried, combined, with_extra


def session(boards, top, **matchpoints):
    full = F(boards * top)
    totals = {k: Total(boards, F(m), 100 * m / full, full=full) for k, m in matchpoints.items()}
    return Leg(set(totals), totals, F(boards))


def test_sessions_with_one_top_add_up():
    total = combined([session(24, 10, a=144), session(12, 10, a=36)])["a"]
    assert (total.boards, total.total, total.percentage) == (36, 180, 50)


def test_a_higher_top_gives_a_session_no_more_weight():
    # 60% and 40%, each over 24 boards.
    assert combined([session(24, 10, a=144), session(24, 30, a=288)])["a"].percentage == 50


def test_a_pair_that_missed_a_session_keeps_its_own_figures():
    total = combined([session(24, 10, a=144, b=96), session(24, 10, a=120)])["b"]
    assert (total.boards, total.total, total.percentage) == (24, 96, 40)


@pytest.mark.parametrize(("rule", "brought"), [(CarryOver.EBU, 90), (CarryOver.FULL, 180)])
def test_carry_over_from_a_top_of_20_to_one_of_12(rule, brought):
    leg = carried(session(24, 20, a=300), F(12), rule)
    assert leg.totals["a"].total == brought
    assert combined([leg, session(26, 12, a=170)])["a"].total == 170 + brought


def test_no_carry_over():
    leg = carried(session(24, 20, a=300), F(12), CarryOver.NONE)
    assert combined([leg, session(25, 12, a=150)])["a"].percentage == 50


def test_half_the_imps_are_carried():
    qualifier = Leg({"a"}, {"a": Total(24, F(30), None, full=F(24))}, F(24))
    final = Leg({"a"}, {"a": Total(20, F(-4), None, full=F(20))}, F(20))
    assert combined([carried(qualifier, None, CarryOver.EBU), final])["a"].total == 11


def test_a_typed_carry_over_counts_in_the_percentage():
    assert with_extra(session(20, 10, a=100).totals["a"], F(6)).percentage == 53


def test_a_smaller_fields_totals_are_factored_up():
    totals = levelled(session(24, 10, a=132).totals | session(24, 12, b=150).totals)
    assert (totals["a"].total, totals["a"].percentage, totals["b"].total) == (F("158.4"), 55, 150)
