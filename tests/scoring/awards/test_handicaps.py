from fractions import Fraction

from scoring.awards.handicaps import Handicapping


def test_a_45_per_cent_pair_gets_16():
    assert Handicapping().handicap([Fraction(40), Fraction(50)]) == 16


def test_a_newcomer_counts_as_average_and_a_pair_above_par_gives_points_away():
    assert Handicapping().handicap([None, Fraction(60)]) == 8
    assert Handicapping(k=Fraction(1), par=Fraction(55)).handicap([Fraction(58)]) == -3


def test_only_the_latest_games_count():
    latest_first = [Fraction(n) for n in (50, 50, 60, 0)]
    assert Handicapping(games=3).average(latest_first) == Fraction("53.33")
    assert Handicapping().average(latest_first) == 40
    assert Handicapping().average([]) is None
