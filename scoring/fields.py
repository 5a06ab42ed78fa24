"""Totals from fields that were scored apart, made fit to rank together."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from scoring.pairs import Scores, Total


def merged(fields: Iterable[Scores]) -> Scores:
    """No line or contestant is in two fields, so nothing is lost."""
    parts = list(fields)
    return Scores(
        {key: points for part in parts for key, points in part.ns.items()},
        {key: points for part in parts for key, points in part.ew.items()},
        {key: total for part in parts for key, total in part.totals.items()},
        {key: points for part in parts for key, points in part.own.items()},
    )


def levelled(totals: Mapping[int, Total]) -> dict[int, Total]:
    """Each total factored up to the fullest card of them all. Percentages do not change."""
    fullest = max((total.full for total in totals.values()), default=Fraction(1))
    return {
        key: total
        if total.full == fullest
        else replace(
            total,
            total=total.total * fullest / total.full,
            adjustment=total.adjustment * fullest / total.full,
            full=fullest,
        )
        for key, total in totals.items()
    }
