"""What stands at the top of the desk: tables that call the director, and tables that are behind."""

import hashlib

from django.utils import timezone

from tournament.models import Event
from tournament.queries.clock import Phase, reading_of
from tournament.queries.phones.loading import floor_of
from tournament.queries.phones.tables import behind, spot_of, tables_of
from tournament.queries.sessions import session_count
from tournament.records import EventStatus
from tournament.views.phones.words import progress


def room_news(event: Event) -> dict[str, object]:
    """`seen` changes whenever any of it does."""
    links = event.table_links.filter(is_open=True)
    if event.status != EventStatus.PROVISIONAL or not links.exists():
        return {"event": event, "seen": ""}
    calls = [
        (link.pk, floor_of(event, link.session).label(spot_of(link)), waited.seconds // 60)
        for link in links.exclude(called=None).order_by("called")
        for waited in [timezone.now() - (link.called or timezone.now())]
    ]
    clock = reading_of(event)
    ended = clock.round - (clock.phase is not Phase.MOVE) if clock else 0
    late = behind(tables_of(event, session_count(event)), ended)
    news = {
        "calls": calls,
        "behind": [(table.label, progress(table)) for table in late if table.link.used],
        "silent": "; ".join(table.label for table in late if not table.link.used),
    }
    return news | {"event": event, "seen": hashlib.sha256(repr(news).encode()).hexdigest()[:16]}
