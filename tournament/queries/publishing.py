"""The correction period, and what was corrected after the results were final."""

import datetime
from dataclasses import dataclass
from itertools import pairwise

from django.utils import timezone
from django.utils.translation import get_language

from tournament.models import Event
from tournament.queries.cache import remember
from tournament.queries.changes import describe
from tournament.queries.edits import Context
from tournament.queries.members.initials import veil_of
from tournament.queries.placings import Move, Placing, moves
from tournament.queries.scored import scored_any
from tournament.records import EventStatus

# What the public is told of a correction. Names and settings are not among it.
_PUBLISHED = {
    f"tournament.{model}" for model in ("result", "adjustment", "match", "board", "stage")
}


@dataclass(frozen=True, slots=True)
class Correction:
    made: datetime.datetime
    reason: str
    sentences: list[str]
    moves: list[Move]


def takes_queries(event: Event) -> bool:
    """From when the results are all in, or are posted, until the correction period ends."""
    if event.status != EventStatus.PROVISIONAL or event.pushed:
        return False
    if event.corrections_until is not None:
        return timezone.now() < event.corrections_until
    return scored_any(event, staff=True).progress.is_complete


def corrections(event: Event) -> list[Correction]:
    """One for each publication after the first that changed something, the newest first."""

    def find() -> list[Correction]:
        found, veil = [], veil_of(event.club_id)
        publications = list(event.publications.defer("scores").order_by("pk"))
        for earlier, later in pairwise(publications):
            between = event.changes.filter(
                pk__gt=earlier.last_change_id, pk__lte=later.last_change_id
            )
            changes = list(between.order_by("pk"))
            steps = [
                s for change in changes for s in change.edits or () if s["model"] in _PUBLISHED
            ]
            before, after = (
                {key: Placing(*placing) for key, *placing in each.places}
                for each in (earlier, later)
            )
            sentences, moved = describe(Context(event, changes), steps), moves(before, after)
            if sentences or moved or later.reason:
                told = list(map(veil, sentences))
                found.append(Correction(later.made, veil(later.reason), told, moved))
        return found[::-1]

    return remember(event, ("corrections", get_language()), find)
