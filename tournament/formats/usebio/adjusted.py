"""Finds the adjusted scores that a file shows only in a line's matchpoints."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from xml.etree.ElementTree import Element

from scoring import Award, Outcome, Ruling, Status
from tournament.formats.usebio.elements import figure_of, text_of


class Adjusted:
    """USEBIO has no notation for a weighted score, so programs write nothing, 0 or a word."""

    def __init__(self, lines: Sequence[Element]) -> None:
        self._lines = lines

    def award(self, line: Element, outcome: Outcome | None) -> Outcome | None:
        """What the line counts as in place of `outcome`, which is None if it was unreadable."""
        if outcome is not None and outcome.status not in (Status.NOT_PLAYED, Status.PASSED_OUT):
            return None
        points = _points(line)
        if points is None or not any(points) or not self._top:
            return None
        if not (self._stands_for_nothing(line, points[0]) if outcome else _is_worded(line)):
            return None
        ns, ew = (round(Fraction(each) * 100 / Fraction(self._top), 2) for each in points)
        if not (0 <= ns <= 100 and 0 <= ew <= 100):
            return None
        return Outcome(Status.RULING, ruling=Ruling(Award(ns), Award(ew)))

    def _stands_for_nothing(self, line: Element, earned: Decimal) -> bool:
        """A 0 with no contract is a pass-out, unless it failed to rank as one."""
        contract = text_of(line, "CONTRACT").upper()
        if not text_of(line, "SCORE"):
            return not contract
        if figure_of(line, "SCORE") != 0 or contract.startswith(("P", "AP", "ALL", "N")):
            return False
        best_minus, worst_plus = self._neighbours
        return not best_minus < earned < worst_plus

    @cached_property
    def _scored(self) -> list[tuple[Decimal, tuple[Decimal, Decimal]]]:
        found = ((figure_of(line, "SCORE"), _points(line)) for line in self._lines)
        return [(score, points) for score, points in found if score and points]

    @cached_property
    def _top(self) -> Decimal:
        tops = Counter(ns + ew for _score, (ns, ew) in self._scored)
        return tops.most_common(1)[0][0] if tops else Decimal(0)

    @cached_property
    def _neighbours(self) -> tuple[Decimal, Decimal]:
        minus = (ns for score, (ns, _ew) in self._scored if score < 0)
        plus = (ns for score, (ns, _ew) in self._scored if score > 0)
        return max(minus, default=Decimal("-inf")), min(plus, default=Decimal("inf"))


def _is_worded(line: Element) -> bool:
    """An unreadable score beside a contract is more likely to be a slip."""
    is_bid = text_of(line, "CONTRACT")[:1].isdigit()
    return not is_bid and bool(re.search("^A|[%/]", text_of(line, "SCORE").upper()))


def _points(line: Element) -> tuple[Decimal, Decimal] | None:
    ns, ew = figure_of(line, "NS_MATCH_POINTS"), figure_of(line, "EW_MATCH_POINTS")
    return None if ns is None or ew is None else (ns, ew)
