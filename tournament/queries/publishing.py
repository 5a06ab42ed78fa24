"""The correction period."""

from tournament.models import Event
from tournament.queries.scored import scored_any
from tournament.records import EventStatus


def takes_queries(event: Event) -> bool:
    """From when all the results are in until they are final."""
    if event.status != EventStatus.PROVISIONAL:
        return False
    return scored_any(event, staff=True).progress.is_complete
