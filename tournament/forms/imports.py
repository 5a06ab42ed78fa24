"""Importing an event from its files."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring import Method
from tournament.formats.draft import Choices
from tournament.forms.fields import DateField, TextField, choice, choices
from tournament.records import EventRecord
from tournament.wording import labels

_AS_THE_FILE_SAYS = [("", _("As the file says"))]


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(file) for file in data or [None]]


class ImportForm(forms.Form):
    file = _FilesField(
        label=_("USEBIO file or CSV traveler sheet"),
        allow_empty_file=True,
        help_text=_("Several files are the sessions of one event, in order of date and then name."),
    )
    name = TextField(
        label=_("Event name"), required=False, help_text=_("Leave it empty to use the file's.")
    )
    date = DateField(label=_("Date"), required=False, help_text=_("A traveler sheet has none."))
    method = choice(
        _("Method"), _AS_THE_FILE_SAYS + choices(labels.METHODS), Method, required=False
    )
    preset = choice(_("Rules"), _AS_THE_FILE_SAYS + choices(labels.PRESETS), str, required=False)
    winners = choice(_("Winners"), _AS_THE_FILE_SAYS + choices(labels.WINNERS), int, required=False)

    def choices(self) -> Choices:
        return Choices(*(self.cleaned_data[name] for name in ("method", "preset", "winners")))

    def renamed(self, sessions: Sequence[EventRecord]) -> list[EventRecord]:
        """The date is the first session's."""
        name, date = self.cleaned_data["name"], self.cleaned_data["date"]
        first, *later = (replace(record, name=name or record.name) for record in sessions)
        return [replace(first, date=date or first.date), *later]
