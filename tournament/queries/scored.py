"""Either kind of event, for the pages and commands that serve both."""

from tournament.models import Event
from tournament.queries.matches.standings import ScoredMatches, scored_matches
from tournament.queries.standings import ScoredEvent, scored_event

Scored = ScoredEvent | ScoredMatches


def scored_any(event: Event, *, staff: bool) -> Scored:
    if event.kind == Event.Kind.MATCHES:
        return scored_matches(event, staff=staff)
    return scored_event(event, staff=staff)
