"""A whole event as an archive. Its rows are numbered from 1, in the order that they have here."""

import json

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import Q

from scoring.errors import gettext_noop
from tournament.formats import archive
from tournament.formats.archive import Row
from tournament.formats.messages import Message
from tournament.formats.reading import LARGEST_FILE
from tournament.formats.written import Written
from tournament.models import Event
from tournament.queries.archive_tables import (
    ARCHIVED,
    columns_of,
    keys_named,
    model_of,
    rekeyed,
    table_of,
)
from tournament.queries.staff import shown_name


def write_archive(event: Event) -> Written:
    with transaction.atomic():
        # Scorers wait meanwhile, so that all the tables are of one moment.
        Event.objects.select_for_update().get(pk=event.pk)
        tables = {table: _rows(table, event) for table in ARCHIVED}
        authors = dict(event.changes.exclude(user=None).values_list("pk", "user__username"))
        for change in tables["change"]:
            _detach(change, authors.get(change["id"]))
        keys = keys_named(tables)
        named, players = set(keys["player"]), event.club.players.order_by("pk")
        tables["player"] = [
            dict(row) for row in players.values(*columns_of("player")) if row["id"] in named
        ]
    numbers = {table: {key: n for n, key in enumerate(own, 1)} for table, own in keys.items()}
    tables = rekeyed(tables, lambda table, key: numbers[table][key])
    content = archive.write_archive(event.club.name, tables)
    warnings = []
    if len(content) > LARGEST_FILE or sum(map(len, tables.values())) > archive.MOST_ROWS:
        warnings.append(Message(gettext_noop("The archive is too large to be restored.")))
    if tables["tablelink"]:
        template = gettext_noop(
            "The tables' links stay on this computer. After restoring, print new ones."
        )
        warnings.append(Message(template))
    return Written(content, warnings)


def _rows(table: str, event: Event) -> list[Row]:
    if (ways := ARCHIVED[table]) is None:
        return []
    of_event = Q(*((way, event.pk) for way in ways.split()), _connector=Q.OR)
    rows = model_of(table)._base_manager.filter(of_event).order_by("pk").values(*columns_of(table))
    # Dates and times are written as the journal writes them, which an undo compares them with.
    return list(json.loads(json.dumps(list(rows), cls=DjangoJSONEncoder)))


def _detach(change: Row, author: str | None) -> None:
    """Keep the author as a name, and the steps as far as their rows and columns travel."""
    if author:
        change["answer"]["author"] = shown_name(author)
    if change["edits"] is None:
        return
    steps = []
    for step in change["edits"]:
        if (table := table_of(step["model"])) in ARCHIVED:
            sides = {
                side: step[side] and {c: v for c, v in step[side].items() if c in columns_of(table)}
                for side in ("before", "after")
            }
            if any(sides.values()):
                steps.append(step | sides)
    change["edits"] = steps
