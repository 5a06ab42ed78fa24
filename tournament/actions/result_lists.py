"""Keeping each event's packed result list in step with its finishes and its players."""

from scoring.rating import RatingRules
from tournament.actions.journal import deriving, replace_derived
from tournament.actions.season import bring_up_to_date
from tournament.models import Club
from tournament.models.ladders import ResultList
from tournament.queries.season.result_lists import ListedEvent, fill, finished_events, lists_due
from tournament.storage.faults import if_the_disk_allows

_AT_ONCE = 200


def season_events(club: Club, rules: RatingRules) -> list[ListedEvent]:
    """The events that count towards the season, with their result lists made current."""
    bring_up_to_date(club)
    due = lists_due(club, rules)
    for start in range(0, len(due), _AT_ONCE):
        lists = due[start : start + _AT_ONCE]
        with if_the_disk_allows(), deriving(club):
            fill(lists, rules)
            old = ResultList.objects.filter(event__in=[each.event_id for each in lists])
            replace_derived(old, lists)
    return finished_events(club)
