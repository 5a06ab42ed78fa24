import re
import shlex
from decimal import Decimal

from scoring import (
    PRESETS,
    Line,
    Method,
    Traveler,
    Vulnerability,
    read_result,
    score_pairs,
    to_decimal,
)
from tests.support.needs import shared


def tables(text, tag):
    found = re.findall(rf'^\[{tag} "[^\n]*\n((?:[ \d][^\n]*\n)+)', text, re.MULTILINE)
    return [[shlex.split(row) for row in rows.splitlines()] for rows in found]


def line(key, row):
    north, south, east, west = map(int, row[2:6])
    if not re.fullmatch(r"-|\d+", row[10]):
        result = f"{row[16]}/{row[18]}"
    else:
        result = row[10] if row[11] == "-" else f"-{row[11]}"
    return Line(key, (north, south), (east, west), read_result(result))


def test_a_real_individual_of_48_players_gets_its_published_percentages():
    text = shared("real-events/pbn-results/ruter-individual-48players.pbn").read_text("latin-1")
    travelers = [
        Traveler(Vulnerability.NONE, [line(100 * board + i, row) for i, row in enumerate(rows)])
        for board, rows in enumerate(tables(text, "ScoreTable"))
    ]
    totals = score_pairs(travelers, Method.MATCHPOINTS, PRESETS["standard"]).totals
    published = {int(row[1]): Decimal(row[5]) for row in tables(text, "TotalScoreTable")[0]}
    assert len(published) == 48
    assert {key: to_decimal(total.percentage) for key, total in totals.items()} == published
