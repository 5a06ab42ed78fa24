"""Adds up sessions, and carries a qualifying score into a final."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scoring.pairs import Total
from scoring.rules import CarryOver


@dataclass(frozen=True, slots=True)
class Leg:
    """One session, or a carry-over. Its `totals` are all out of `full`, and it weighs `boards`."""

    entrants: Collection[int]
    totals: Mapping[int, Total]
    boards: Fraction

    @property
    def full(self) -> Fraction:
        return max((total.full for total in self.totals.values()), default=Fraction(0))


def combined(legs: Sequence[Leg], *, per_board: bool = False) -> dict[int, Total]:
    """The weighted mean of each contestant's legs, out of all that they could earn in them.

    Where the legs have one top and weigh their own boards, that is the plain sum.
    """
    fulls = [leg.full for leg in legs]
    totals = {}
    for key in dict.fromkeys(key for leg in legs if leg.boards for key in leg.totals):
        own = [(leg.boards, leg.totals[key]) for leg in legs if key in leg.totals]
        rate = sum(w * t.total / t.full for w, t in own) / sum((w for w, _ in own), Fraction(0))
        entered = (full for leg, full in zip(legs, fulls, strict=True) if key in leg.entrants)
        full = Fraction(1) if per_board else sum(entered, Fraction(0))
        percentage = None if own[0][1].percentage is None else 100 * rate
        totals[key] = Total(sum(t.boards for _, t in own), rate * full, percentage, full=full)
    return totals


def carried(qualifier: Leg, top: Fraction | None, rule: CarryOver) -> Leg:
    """The qualifier as it counts in a final, where a board is out of `top`.

    At IMPs, which have no top, the share is of the total as it stands.
    """
    if not rule.share:
        return Leg((), {}, Fraction(0))
    boards = qualifier.boards * rule.share
    full = qualifier.full * rule.share if top is None else boards * top
    totals = {
        key: Total(0, total.total / total.full * full, total.percentage, full=full)
        for key, total in qualifier.totals.items()
    }
    return Leg(qualifier.entrants, totals, boards)


def with_extra(total: Total, amount: Fraction) -> Total:
    """A carry-over that the director gave. It counts in the percentage as a correction does."""
    value = total.total + amount
    percentage = None if total.percentage is None else 100 * value / total.full
    return Total(total.boards, value, percentage, total.adjustment, total.full)
