"""The made-up evening in fixtures/, as a sheet and as USEBIO."""

from fractions import Fraction as F

from tests.support.needs import ROOT

SHEET, USEBIO = ROOT / "fixtures/club_night.csv", ROOT / "fixtures/club_night.xml"

# By hand, with a top of 4. Board 1: NS 2, 4, 0. Board 3: NS 0, 3, 3. Board 2 has two real
# results, so Neuberg gives NS 3.5 and 0.5, and the 60/40 gives 2.4 and 1.6.
MATCHPOINTS = {"1": "5.5", "2": "7.5", "3": "5.4", "4": "4.6", "5": "11.5", "6": "1.5"}
TWO_WINNERS = {
    (ranking, number): (place, F(MATCHPOINTS[number]) * 100 / 12)
    for ranking, order in (("ns", "213"), ("ew", "546"))
    for place, number in zip("123", order, strict=True)
}
