"""Travelers from typed results, and their scores."""

from itertools import count

from scoring import (
    Line,
    Method,
    Outcome,
    Rules,
    Status,
    Traveler,
    Vulnerability,
    read_result,
    score_pairs,
)

EXAMPLE = ["420", "420", "170", "-50"]


def travelers(*boards):
    """Table t seats pairs t and 100 + t, from 0. "420>b" is played on version b."""
    keys = count()

    def line(table, text):
        result, _, version = text.partition(">")
        outcome = Outcome(Status.SIT_OUT) if text == "-" else read_result(result)
        return Line(next(keys), (table,), (100 + table,), outcome, version)

    return [Traveler(Vulnerability.NONE, [*map(line, count(), board)]) for board in boards]


def score(*boards, method=Method.MATCHPOINTS, **options):
    return score_pairs(travelers(*boards), method, Rules(**options))


def values(side, lines=None):
    return [side[key].value for key in lines or sorted(side)]
