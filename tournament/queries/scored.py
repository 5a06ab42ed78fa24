"""Either kind of event, for the pages and commands that serve both."""

from tournament.models import Event
from tournament.queries.cache import remember
from tournament.queries.matches.standings import ScoredMatches, scored_matches
from tournament.queries.series import scored_series
from tournament.queries.standings import ScoredEvent
from tournament.records import LineRecord

Scored = ScoredEvent | ScoredMatches


def scored_any(event: Event, *, staff: bool) -> Scored:
    if event.kind == Event.Kind.MATCHES:
        return scored_matches(event, staff=staff)
    whole, live = scored_series(event), event.live_rankings
    return whole if staff else remember(event, "public series", lambda: whole.for_public(live))


def lines_in(scored: Scored) -> list[LineRecord]:
    """Those that someone plays."""
    return scored.record.lines if isinstance(scored, ScoredMatches) else scored.record.scheduled
