"""Players' queries about their scores."""

from django.db.models import QuerySet

from tournament.models import Event
from tournament.models.room import ScoreQuery


def queries_of(event: Event) -> QuerySet[ScoreQuery]:
    return event.score_queries.order_by("pk")


def waiting_queries(event: Event) -> QuerySet[ScoreQuery]:
    return queries_of(event).filter(answer="")
