"""Working out the season's pages when results arrive, so that no visitor has to wait for it."""

from django.db import transaction

from tournament.actions.ladders import current_standings
from tournament.actions.ratings import update_ratings
from tournament.actions.result_lists import season_events
from tournament.actions.season import bring_up_to_date
from tournament.formats.progress import Progress, part, unwatched
from tournament.models import Club
from tournament.queries.season.ladders import ladders_of
from tournament.queries.season.result_lists import rating_settings


def catch_up(club: Club, progress: Progress = unwatched) -> None:
    bring_up_to_date(club, part(progress, 0, 0.9))
    rules = rating_settings(club).rules
    events = season_events(club, rules)
    update_ratings(club, events, rules)
    current_standings(club, ladders_of(club), events)
    progress(1)


def catch_up_afterwards(club: Club, progress: Progress = unwatched) -> None:
    """Once the change is stored. A failure is only logged, since the next visit tries again."""
    transaction.on_commit(lambda: catch_up(club, progress), robust=True)
