"""Totals from fields that were scored apart, made fit to rank together."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from scoring.lazy import Lazy
from scoring.pairs import Scores, Total


def merged(fields: Iterable[Scores]) -> Scores:
    """No line or contestant is in two fields, so nothing is lost."""
    parts = list(fields)
    if len(parts) == 1:
        return parts[0]
    return Scores(
        Lazy(lambda: {key: points for part in parts for key, points in part.ns.items()}),
        Lazy(lambda: {key: points for part in parts for key, points in part.ew.items()}),
        {key: total for part in parts for key, total in part.totals.items()},
        {key: points for part in parts for key, points in part.own.items()},
    )


def levelled(totals: Mapping[int, Total]) -> dict[int, Total]:
    """Each total factored up to the fullest card of them all. Percentages do not change."""
    # A field's totals share one object, which spares comparing thousands of fractions.
    fulls = {id(total.full): total.full for total in totals.values()}.values()
    fullest = max(fulls, default=Fraction(1))
    return {
        key: total
        if total.full is fullest or total.full == fullest
        else replace(
            total,
            total=total.total * fullest / total.full,
            adjustment=total.adjustment * fullest / total.full,
            full=fullest,
        )
        for key, total in totals.items()
    }
