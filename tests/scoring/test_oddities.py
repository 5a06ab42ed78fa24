import pytest

from scoring import Line, Traveler, Vulnerability, read_result
from scoring.oddities import declared_both_ways, far_from_the_field


def flagged(find, results, versions=""):
    lines = [
        Line(key, (key,), (-key,), read_result(text), versions[key : key + 1])
        for key, text in enumerate(results.split(","))
    ]
    return sorted(line.key for line in find(Traveler(Vulnerability.NONE, lines)))


@pytest.mark.parametrize(
    ("results", "versions", "expected"),
    [
        ("420,420,450,-420", "", [3]),
        ("420,420,170,-50", "", []),
        ("980,980,480,480", "", []),
        ("420,420,-420", "", []),
        ("420,420,450,-420", "aaab", []),
    ],
)
def test_a_score_far_from_the_field(results, versions, expected):
    assert flagged(far_from_the_field, results, versions) == expected


@pytest.mark.parametrize(
    ("results", "expected"),
    [("4S N =,4S S =,2S E -1,3H E =", [2]), ("4S N =,4S W =", [0, 1]), ("4S N =,4H E =,420", [])],
)
def test_a_strain_declared_by_both_sides(results, expected):
    assert flagged(declared_both_ways, results) == expected
