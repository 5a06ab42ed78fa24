"""Recognises a result file from its content, and reads it."""

from dataclasses import dataclass
from pathlib import PurePath

from scoring.errors import gettext_noop
from tournament.formats.draft import Choices, Draft
from tournament.formats.messages import Message, refuse
from tournament.formats.sheet import read_sheet
from tournament.formats.text import decode
from tournament.formats.usebio import read_usebio
from tournament.records import EventRecord, tidy

LARGEST_FILE = 40 * 2**20
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True, slots=True)
class Reading:
    """The event in a file, and what the user should know about how it was read."""

    # Each with keys of its own, until `join_sessions` has found its pairs in the others.
    sessions: list[EventRecord]
    notes: list[Message]

    @property
    def record(self) -> EventRecord:
        return self.sessions[0]


def read_file(filename: str, data: bytes, choices: Choices) -> Reading:
    """Raises FileError. `filename` only names an event that has no name of its own."""
    if len(data) > LARGEST_FILE:
        raise refuse(gettext_noop("The file is over %(most)s MB."), most=LARGEST_FILE // 2**20)
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise refuse(gettext_noop("This is a workbook or an archive. Save the sheet as CSV."))
    draft = Draft(tidy(PurePath(filename).stem), choices)
    text = decode(data, draft.notes)
    if not text.strip():
        raise refuse(gettext_noop("The file is empty."))
    if text.lstrip().startswith("<"):
        return Reading([session.finish() for session in read_usebio(text, draft)], draft.notes)
    read_sheet(text, draft)
    return Reading([draft.finish()], draft.notes)
