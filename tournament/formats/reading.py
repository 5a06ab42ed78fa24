"""Recognises a result file from its content, and hands it to its reader."""

import re
from pathlib import PurePath

from scoring.errors import gettext_noop
from tournament.formats.acblscore import is_game_file, read_game_file
from tournament.formats.archive import read_archive
from tournament.formats.draft import Choices, Draft, pairs_file
from tournament.formats.found import Found, Reading
from tournament.formats.messages import refuse
from tournament.formats.sheet import read_sheet
from tournament.formats.text import decode
from tournament.formats.usebio.reading import read_usebio
from tournament.records import tidy

LARGEST_FILE = 40 * 2**20
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PBN = re.compile(r'^[ \t]{0,9}(?:% ?PBN|\[[A-Za-z]{2,40} {0,9}")', re.MULTILINE)
_JSON = re.compile(r'\{\s*"')
# A file shows its kind near its start.
_OPENING = 20_000


def read_file(filename: str, data: bytes, choices: Choices) -> Reading:
    """Raises FileError. `filename` only names an event that has no name of its own."""
    if len(data) > LARGEST_FILE:
        raise refuse(gettext_noop("The file is over %(most)s MB."), most=LARGEST_FILE // 2**20)
    draft = Draft(tidy(PurePath(filename).stem), choices)
    return Reading(_events(data, draft), draft.notes)


def _events(data: bytes, draft: Draft) -> list[Found]:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise refuse(gettext_noop("This is a workbook or an archive. Save the sheet as CSV."))
    if is_game_file(data):
        return read_game_file(data, draft)
    text = decode(data, draft.notes)
    if not (opening := text.lstrip()[:_OPENING]):
        raise refuse(gettext_noop("The file is empty."))
    if opening.startswith("<"):
        return read_usebio(text, draft)
    if _JSON.match(opening):
        return [read_archive(text)]
    if _PBN.search(opening):
        raise refuse(gettext_noop("This kind of file cannot be read."))
    read_sheet(text, draft)
    return [pairs_file(draft)]
