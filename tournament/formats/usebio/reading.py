"""Opens a USEBIO file, and gives each event to the reader of its kind."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from scoring.errors import gettext_noop
from tournament.formats.draft import Draft
from tournament.formats.found import Found, PairsFile
from tournament.formats.messages import Message, refuse
from tournament.formats.progress import part, shared
from tournament.formats.safe_xml import parse_xml
from tournament.formats.stored import Json
from tournament.formats.text import read_date
from tournament.formats.usebio.comment import read_comment
from tournament.formats.usebio.elements import text_of
from tournament.formats.usebio.matches import read_matches
from tournament.formats.usebio.pairs import read_pairs
from tournament.formats.usebio.remarks import with_remarks

MOST_EVENTS = 100
_PRESET_BY_PROGRAM = {
    "brian": "brian",
    "compscore": "compscore",
    "ebuscore": "ebuscore",
    "pairsscorer": "ebuscore",
    "scorebridge": "scorebridge",
    "teamsscorer": "ebuscore",
}


def read_usebio(text: str, draft: Draft) -> list[Found]:
    root = parse_xml(text, draft.notes, part(draft.progress, 0, 0.4))
    if root.tag != "USEBIO":
        raise refuse(gettext_noop("This XML starts with %(tag)s, not USEBIO."), tag=root.tag[:40])
    if not (events := root.findall("EVENT")):
        raise refuse(gettext_noop("The file has no EVENT."))
    draft.club = text_of(root, "CLUB/CLUB_NAME")
    if len(events) > MOST_EVENTS:
        raise refuse(gettext_noop("The file has over %(most)s events."), most=MOST_EVENTS)
    steps = shared(part(draft.progress, 0.4, 1), events)
    remarks = read_comment(text) if len(events) == 1 else None
    found = [
        _read_event(root, event, replace(draft.another(), progress=step), remarks)
        for event, step in steps
    ]
    if remarks is not None and isinstance(found[0], PairsFile):
        return [with_remarks(remarks, found[0], draft)]
    return found


def _read_event(root: Element, event: Element, draft: Draft, remarks: Json | None) -> Found:
    _read_heading(event, draft)
    kind = event.get("EVENT_TYPE", "").upper()
    if re.search("TEAM|SWISS|KO|KNOCK", kind) or event.find(".//MATCH") is not None:
        return read_matches(root, event, draft, remarks)
    return read_pairs(root, event, draft)


def _read_heading(event: Element, draft: Draft) -> None:
    draft.name = text_of(event, "EVENT_DESCRIPTION") or text_of(event, "TITLE") or draft.name
    draft.date = read_date(date := text_of(event, "DATE"))
    if date and draft.date is None:
        template = gettext_noop("DATE “%(text)s” is not day/month/year, so the event has no date.")
        draft.notes.append(Message(template, text=date[:40]))
    program = text_of(event, "PROGRAM_NAME").casefold().replace(" ", "")
    presets = (preset for name, preset in _PRESET_BY_PROGRAM.items() if name in program)
    draft.preset = next(presets, draft.preset)
