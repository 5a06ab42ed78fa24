"""Making results final, and taking that back."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from tournament.actions.journal import Refused, change
from tournament.formats.stored_matches import dump_stage_scores
from tournament.models import Event, Publication
from tournament.queries.lines import disputed_lines
from tournament.queries.matches.standings import ScoredMatches, closing_scores
from tournament.queries.scored import scored_any
from tournament.queries.standings import scores_to_publish
from tournament.records import (
    EventStatus,
)


def publish(event: Event, user: User | None) -> None:
    """Make the results final. Lines that are still blank count for nothing."""
    with change(event, user, "publish", undoable=False) as edit:
        if disputed_lines(edit.event).exists():
            raise Refused(_("Two scorers disagree about a line. Choose between them first."))
        scored = scored_any(edit.event, staff=True)
        if not scored.progress.lines_in:
            raise Refused(_("There are no results to make final yet."))
        if isinstance(scored, ScoredMatches):
            scores = dump_stage_scores(closing_scores(scored))
        else:
            scores = scores_to_publish(edit.event)
        edit.add(Publication(event=edit.event, scores=scores))
        edit.set(edit.event, status=EventStatus.FINAL.value)


def reopen(event: Event, user: User | None) -> None:
    """Make a final or void event provisional again. Its publications are kept."""
    with change(event, user, "reopen", undoable=False, any_status=True) as edit:
        edit.set(edit.event, status=EventStatus.PROVISIONAL.value)


def void_event(event: Event, user: User | None) -> None:
    """Take an event off the public site without deleting anything."""
    with change(event, user, "void_event", undoable=False, any_status=True) as edit:
        edit.set(edit.event, status=EventStatus.VOID.value)
