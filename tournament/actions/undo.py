"""The one undo: a change replayed backwards, as a new change. Redo undoes that."""

from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import IntegrityError, connection
from django.utils.translation import gettext as _

from tournament.actions.journal import Edit, Refused, change, values_of
from tournament.models import Change
from tournament.models.history import SCHEMA_VERSION


def undo(earlier: Change, user: User | None, key: str = "") -> Change:
    """Refused if it would overwrite later work."""
    if earlier.edits is None or earlier.schema_version != SCHEMA_VERSION:
        raise Refused(_("That change cannot be undone."))
    with change(earlier.event or earlier.club, user, "undo", key=key) as edit:
        if not edit.repeated:
            edit.entry.answer = {"undoes": earlier.pk}
            try:
                for step in reversed(earlier.edits):
                    _reverse(edit, step)
                # Foreign keys are otherwise checked only at the commit, too late to refuse.
                tables = {apps.get_model(step["model"])._meta.db_table for step in earlier.edits}
                connection.check_constraints(sorted(tables))
            except IntegrityError as error:
                raise _changed_since() from error
            if earlier.event is None:
                edit.refresh(edit.club.events.all())
    return edit.entry


def _reverse(edit: Edit, step: dict[str, Any]) -> None:
    model = apps.get_model(step["model"])
    fields = {field.attname: field for field in model._meta.concrete_fields}
    before = {name: fields[name].to_python(v) for name, v in (step["before"] or {}).items()}
    if step["after"] is None:
        edit.add(model(pk=step["id"], **before))
        return
    row = model._base_manager.filter(pk=step["id"]).first()
    if row is None or values_of(row, step["after"]) != step["after"]:
        raise _changed_since()
    if step["before"] is None:
        edit.remove(row)
    else:
        edit.set(row, **before)


def _changed_since() -> Refused:
    return Refused(_("That has been changed since, so undoing it would overwrite later work."))
