"""Importing an event from its files."""

import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.actions.imports import import_event
from tournament.formats.found import Reading
from tournament.formats.joining import join_sessions
from tournament.formats.messages import FileError, Message
from tournament.formats.reading import LARGEST_FILE, read_file
from tournament.forms.imports import ImportForm
from tournament.records import natural
from tournament.views.access import DIRECTOR, Visit, allow, reporting_to
from tournament.wording.errors import explain, shortened


@allow(DIRECTOR, "GET", "POST")
def upload(request: Visit) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid() and (readings := _read(form)):
        with reporting_to(form):
            records = [record for _, reading in readings for record in reading.sessions]
            # A browser sends files in no order that the director chose.
            if all(record.date for record in records):
                records.sort(key=lambda record: record.date or datetime.date.min)
            joining: list[Message] = []
            sessions = form.renamed(join_sessions(records, joining))
            imported = import_event(request.club, request.account, *sessions)
            notes = [where + explain(note) for where, read in readings for note in read.notes]
            for note in shortened([*notes, *map(explain, joining), *imported.notes]):
                messages.info(request, note)
            return redirect("standings", imported.event.pk)
    return render(request, "events/import.html", {"form": form})


def _read(form: ImportForm) -> list[tuple[str, Reading]]:
    """Each file with what to put before its messages; or none, with their faults on the form."""
    files = sorted(form.cleaned_data["file"], key=lambda file: natural(file.name))
    readings = []
    for file in files:
        where = f"{file.name}: " if len(files) > 1 else ""
        try:
            readings.append(
                (where, read_file(file.name, file.read(LARGEST_FILE + 1), form.choices()))
            )
        except FileError as error:
            for line in explain(error).splitlines():
                form.add_error(None, where + line)
    return [] if form.errors else readings
