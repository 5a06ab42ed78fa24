"""Keeping each event's stored finishes in step with its results."""

from django.db.models import QuerySet

from tournament.actions.journal import rederive
from tournament.formats.progress import Progress, shared, unwatched
from tournament.models import Club, Event, Finish, Summary
from tournament.queries.lines import latest_change
from tournament.queries.season.finishes import finishes_of, out_of_date
from tournament.storage.faults import if_the_disk_allows


def bring_up_to_date(
    club: Club, progress: Progress = unwatched, *, among: QuerySet[Event] | None = None
) -> None:
    """One query, unless an event has changed since its finishes were stored."""
    stale = out_of_date(club) if among is None else out_of_date(club).filter(pk__in=among)
    with if_the_disk_allows():
        for event, _step in shared(progress, list(stale)):
            rederive(event, (Finish, Summary), _summarised)


def _summarised(event: Event) -> list[Finish | Summary]:
    return [*finishes_of(event), Summary(event=event, last_change=latest_change(event))]
