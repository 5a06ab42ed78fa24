from fractions import Fraction as F

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from scoring import ScoringError
from scoring.teams.band import Band
from scoring.teams.own_table import read_vp_table, write_vp_table
from scoring.teams.scales import VpScale, bands

TABLE = (Band(0, 0, 10, 10), Band(1, 5, F("11.5"), F("8.5")), Band(6, None, 20, -1))


@pytest.mark.parametrize(
    "text",
    [
        "0 10 10\n1-5 11.5 8.5\n6+ 20 -1",
        "\ufeffimp_min,imp_max,winner_vp,loser_vp\r\n0,0,10,10\r\n1,5,11.5,8.5\r\n6,,20,-1\r\n",
        "IMPs  VPs\n\n0: 10-10\n1 – 5:  11.5 – 8.5\n6 or more: 20 −1",
        "0;0;10;10\n1;5;11,5;8,5\n6;;20;-1",
        "6\t\t20\t-1\n1\t5\t11.5\t8.5\n0\t0\t10\t10",
        "０，１０，１０\n1 to 5 11.5/8.5\n6+ 20--1",
    ],
)
def test_ways_of_typing_a_table(text):
    assert read_vp_table(text) == TABLE


def test_writing():
    assert write_vp_table(TABLE) == "0 10 10\n1-5 11.5 8.5\n6+ 20 -1"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("IMPs VPs\n", "empty", None),
        ("0-2 10 10\n3-5 11\n6+ 20 0", "line", 2),
        ("0-2 10 10\n5-3 11 9\n6+ 20 0", "backwards", 2),
        ("1-2 10 10\n3+ 20 0", "gap", 1),
        ("IMPs VPs\n0-2 10 10\n\n4+ 20 0", "gap", 4),
        ("0-2 10 10\n2+ 20 0", "overlap", 2),
        ("0+ 10 10\n9+ 20 0", "overlap", 2),
        ("0-2 10 10\n3-9 20 0", "end", 2),
        ("0-2 11 9\n3+ 20 0", "draw", 1),
        ("0-2 10 10\n3+ 0 20", "order", 2),
    ],
)
def test_faults_name_the_line(text, code, line):
    with pytest.raises(ScoringError) as error:
        read_vp_table(text)
    assert (error.value.code, error.value.details.get("line")) == (f"vp-table-{code}", line)


@seed(1)
@given(st.integers(1, 64))
def test_a_written_table_reads_back(boards):
    table = bands(VpScale(), boards)
    assert read_vp_table(write_vp_table(table)) == table
