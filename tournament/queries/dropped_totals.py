"""Totals that were reported for matches which a repair has since taken out of the event."""

from dataclasses import dataclass

from django.db.models import Q

from tournament.formats.stored_matches import load_figures
from tournament.match_records import Figures
from tournament.models import Event, Match
from tournament.queries.edits import Numbers


@dataclass(frozen=True, slots=True)
class DroppedTotals:
    round: int
    home: str
    away: str
    figures: Figures


def dropped_totals(event: Event) -> list[DroppedTotals]:
    """One for each segment that was reported."""
    if event.kind != Event.Kind.MATCHES:
        return []
    numbers = Numbers(event)
    segments = (
        Match.objects.filter(first_round__section__stage__event=event)
        .filter(Q(dropped=True) | Q(segment_of__dropped=True))
        .select_related("first_round", "segment_of")
        .order_by("first_round__number", "pk")
    )
    return [
        DroppedTotals(
            segment.first_round.number,
            numbers.of(None, match.home_id),
            numbers.of(None, match.away_id),
            figures,
        )
        for segment in segments
        if (figures := load_figures(segment.reported_imps))
        for match in [segment.segment_of or segment]
    ]
