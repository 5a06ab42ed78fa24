import re
from itertools import product

import pytest
from endplay import _dds, dds, types

from scoring import Seat, Strain, Vulnerability
from scoring.deals.par import CELLS, Makeable, par
from tests.support.hands import demo_hands
from tests.support.needs import shared
from tournament.formats.pbn.games import read_games
from tournament.formats.pbn.hands import read_hands


def table(otherwise, **tricks):
    """As in NS_H=10, for both North and South in hearts."""
    sides = {seat: "NS" if seat.is_north_south else "EW" for seat in Seat}
    return Makeable(tuple(tricks.get(f"{sides[s]}_{strain}", otherwise) for s, strain in CELLS))


@pytest.mark.parametrize(("vulnerability", "score"), [("None", 300), ("EW", 420), ("Both", 500)])
def test_a_sacrifice_is_par_only_when_it_pays(vulnerability, score):
    found = par(table(3, NS_H=10, EW_S=8), Seat.NORTH, Vulnerability(vulnerability))
    assert found.ns_score == score


def test_the_dealers_side_gets_to_a_contract_that_both_can_make():
    makeable = table(6, NS_NT=7, EW_NT=7)
    assert [par(makeable, seat, Vulnerability.NONE).ns_score for seat in Seat] == [90, -90, 90, -90]


def test_nobody_bids_when_nothing_makes():
    found = par(table(6), Seat.NORTH, Vulnerability.BOTH)
    assert (found.ns_score, found.contracts) == (0, ())


def test_par_from_a_table_of_only_what_makes():
    assert par(table(None, NS_S=10), Seat.NORTH, Vulnerability.NONE).ns_score == 420
    # Seven of anything costs 1700 with six tricks, and more with fewer.
    assert par(table(None, NS_S=13), Seat.NORTH, Vulnerability.NS) is None


def test_scores_and_contracts_agree_with_endplay():
    theirs = (types.Vul.none, types.Vul.ns, types.Vul.ew, types.Vul.both)
    for hand in demo_hands():
        cells = _dds.ddTableResults()
        for (row, strain), (column, seat) in product(
            enumerate(["S", "H", "D", "C", "NT"]), enumerate(Seat)
        ):
            cells.resTable[row][column] = hand.makeable.tricks(seat, Strain(strain))
        for vulnerability, vul in zip(Vulnerability, theirs, strict=True):
            ours = par(hand.makeable, hand.dealer, vulnerability)
            due = dds.par(dds.ddtable.DDTable(cells), vul, types.Player.find(hand.dealer))
            assert ours.ns_score == due.score
            assert {(c.level, c.strain[0], c.declarer) for c, _ in ours.contracts} == {
                (c.level, c.denom.name[0].upper(), c.declarer.abbr) for c in due
            }


@pytest.mark.parametrize("name", ["bridgecomposer-5.107-commongame", "jfr-minimal"])
def test_scores_agree_with_other_programs(name):
    data = shared(f"real-events/pbn-hands/{name}.pbn").read_bytes()
    for hand, game in zip(read_hands(data).boards, read_games(data.decode()), strict=True):
        stated = game.value("OptimumScore") or game.value("Minimax")
        score = int(re.search(r"-?\d+$", stated)[0]) * (-1 if stated.startswith("EW") else 1)
        assert par(hand.makeable, hand.dealer, hand.vulnerability).ns_score == score
