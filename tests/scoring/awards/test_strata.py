from fractions import Fraction

from scoring import Place
from scoring.awards.strata import Strata, Stratum, places_among

LEVELS = (Stratum("A"), Stratum("B", Fraction(500)), Stratum("C", Fraction(100)))
STRONGEST, AVERAGE = Strata(LEVELS), Strata(LEVELS, by_average=True)


def test_an_entry_is_placed_by_the_points_its_players_hold():
    entries = [(99, 0), (100, 0), (700, 200), (500, 500), (5, None), ()]
    assert [STRONGEST.level_by_points(held) for held in entries] == [2, 1, 0, 0, 0, 0]
    assert [AVERAGE.level_by_points(held) for held in entries] == [2, 2, 1, 0, 0, 0]


def test_an_entry_is_placed_by_its_members_strata():
    entries = [("C", "C"), ("B", "C"), ("A", "C"), ("C", ""), ("gone", "gone"), ()]
    assert [STRONGEST.level_by_names(given) for given in entries] == [2, 1, 0, 0, 0, 0]
    assert [AVERAGE.level_by_names(given) for given in entries] == [2, 1, 1, 1, 0, 0]


def test_a_stratum_keeps_only_the_ties_among_its_own():
    places = {1: Place(1, True), 2: Place(1, True), 3: Place(3, True), 4: Place(3, True)}
    assert places_among(places, {2, 3, 4}) == {2: Place(1), 3: Place(2, True), 4: Place(2, True)}
