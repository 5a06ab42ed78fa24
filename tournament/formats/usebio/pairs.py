"""Reads a USEBIO event of pairs or individuals. Only its raw travelers are scored."""

from dataclasses import replace
from functools import lru_cache
from string import ascii_uppercase
from xml.etree.ElementTree import Element

from scoring import Method, Outcome, ScoringError, Status
from scoring.errors import gettext_noop
from tournament.formats.draft import HIGHEST_BOARD, Draft, pairs_file
from tournament.formats.found import Missing, PairsFile, Question
from tournament.formats.messages import Message, at, refuse
from tournament.formats.progress import Progress, shared
from tournament.formats.text import read_count, read_date, read_lead
from tournament.formats.usebio.elements import figure_of, read_outcome, text_of
from tournament.formats.usebio.fields import Fields
from tournament.formats.usebio.hands import read_handset
from tournament.formats.usebio.participants import Participants
from tournament.records import MOST_SESSIONS, LineRecord, Ranking, tidy

_METHODS = {
    **dict.fromkeys(("MP_PAIRS", "MATCH_POINTS", "MATCHPOINTS", "MPS"), Method.MATCHPOINTS),
    **dict.fromkeys(("BUTLER_PAIRS", "BUTLER_IMPS", "BUTLER"), Method.BUTLER),
    **dict.fromkeys(("CROSS_IMP", "CROSS_IMPS"), Method.CROSS_IMPS),
    "AGGREGATE": Method.TOTAL_POINTS,
}
_POINTS = {
    "NS_BUTLER_POINTS": Method.BUTLER,
    "NS_CROSS_IMP_POINTS": Method.CROSS_IMPS,
    "NS_MATCH_POINTS": Method.MATCHPOINTS,
}
_PLAIN_TYPES = ("", "PAIRS", "INDIVIDUAL")
# Each side's tags, with the direction in which a repeated number is looked for.
_PAIR_SEATS = ({"NS_PAIR_NUMBER": Ranking.NORTH_SOUTH}, {"EW_PAIR_NUMBER": Ranking.EAST_WEST})
_PLAYER_SEATS = (
    {"N_PLAYER_NUMBER": Ranking.NORTH, "S_PLAYER_NUMBER": Ranking.SOUTH},
    {"E_PLAYER_NUMBER": Ranking.EAST, "W_PLAYER_NUMBER": Ranking.WEST},
)
MOST_SECTIONS = 500
_LINE = "TRAVELLER_LINE"
_read_lead = lru_cache(maxsize=256)(read_lead)


def read_pairs(root: Element, event: Element, draft: Draft) -> PairsFile:
    draft.individual = event.find(f".//{_LINE}/N_PLAYER_NUMBER") is not None
    _read_method(event, draft)
    sessions = [s for s in event.findall("SESSION") if s.find(f".//{_LINE}") is not None]
    if len(sessions) > 1 and event.find(f"BOARD/{_LINE}") is not None:
        raise refuse(gettext_noop("The file has several sessions, and boards outside them all."))
    if len(sessions) > MOST_SESSIONS:
        raise refuse(gettext_noop("An event has at most %(most)s sessions."), most=MOST_SESSIONS)
    drafts = []
    for session, progress in shared(draft.progress, sessions or [event]):
        drafts.append(own := draft.another())
        own.date = read_date(text_of(session, "DATE")) or draft.date
        _read_session(event, session, own, progress)
        # Deals that stand outside the sessions can only be placed if there is one.
        holders = [session, *session.findall("SECTION")]
        holders += [event] * (len(sessions) < 2)
        holders += [root] * (len(sessions) < 2 and len(root.findall("EVENT")) == 1)
        handsets = (handset for holder in holders for handset in holder.findall("HANDSET"))
        own.hands = read_handset(next(handsets, None), own)
    if len(drafts) > 1 and [*root.findall("HANDSET"), *event.findall("HANDSET")]:
        template = gettext_noop("The HANDSET belongs to no one session, so its deals are left out.")
        draft.notes.append(Message(template))
    if len(drafts) > 1 and event.find("SESSION//PARTICIPANTS/*") is None:
        # The figures and adjustments were listed once, for the whole event.
        drafts[-1].cumulative = True
        for earlier in drafts[:-1]:
            earlier.published, earlier.penalties = {}, []
    return pairs_file(*drafts)


def _read_method(event: Element, draft: Draft) -> None:
    kind = event.get("EVENT_TYPE", "").strip().upper()
    stated = text_of(event, "BOARD_SCORING_METHOD").upper() or kind
    by_points = (method for tag, method in _POINTS.items() if event.find(f".//{tag}") is not None)
    if method := _METHODS.get(stated) or _METHODS.get(kind):
        draft.method = method
    elif stated in _PLAIN_TYPES:
        draft.method = next(by_points, draft.method)
    elif stated == "IMPS" and (method := next(by_points, None)) not in (None, Method.MATCHPOINTS):
        draft.method = method or draft.method
    elif draft.choices.method is None:
        template = gettext_noop("The file is scored by %(method)s. Choose another method for it.")
        raise Missing(Question.METHOD, Message(template, method=stated[:40]))


def _read_session(event: Element, session: Element, draft: Draft, progress: Progress) -> None:
    sections = session.findall("SECTION")
    if len(sections) > MOST_SECTIONS:
        raise refuse(gettext_noop("A session has at most %(most)s sections."), most=MOST_SECTIONS)
    inner = [(_label(section, index), section) for index, section in enumerate(sections)]
    parts = [("A", part) for part in dict.fromkeys((event, session))] + inner
    participants, fields = Participants(draft), Fields()
    path = f"PARTICIPANTS/{participants.tag}"
    # An event may list its pairs once, and each session or section again.
    levels = (inner, [("A", session)], [("A", event)])
    listed = (level for level in levels if any(x.find(path) is not None for _, x in level))
    for label, part in next(listed, []):
        for element in part.findall(path):
            participants.add(label, element)
    boards = [(label, board) for label, part in parts for board in part.findall("BOARD")]
    for (label, board), _step in shared(progress, boards):
        _read_board(label, board, participants, fields, draft)
    _mark_sit_outs(draft)
    _move_imps_to_totals(draft)
    draft.sections = fields.sections()
    stated = text_of(event, "WINNER_TYPE")
    draft.winners = int(stated) if stated in ("1", "2", "4") else 1 + participants.share_numbers


def _label(section: Element, index: int) -> str:
    """A to Z, and then A2 to Z2, where the file gives none."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return (
        tidy(section.get("SECTION_ID", "")) or f"{ascii_uppercase[letter]}{lap + 1 if lap else ''}"
    )


def _move_imps_to_totals(draft: Draft) -> None:
    """Some programs write IMPs as the PERCENTAGE, which a minus sign gives away."""
    figures = draft.published
    if any(each.total is None and (each.percentage or 0) < 0 for each in figures.values()):
        draft.published = {
            key: replace(each, total=each.percentage, percentage=None)
            for key, each in figures.items()
        }


def _mark_sit_outs(draft: Draft) -> None:
    """Empty lines against a pair that never plays are a phantom's, and must not raise the top."""
    scored = (line for line in draft.lines if line.outcome.status is not Status.NOT_PLAYED)
    playing = {key for line in scored for key in (*line.ns, *line.ew)}
    draft.lines = [
        line if playing >= {*line.ns, *line.ew} else replace(line, outcome=Outcome(Status.SIT_OUT))
        for line in draft.lines
    ]


def _read_board(
    section: str, board: Element, participants: Participants, fields: Fields, draft: Draft
) -> None:
    written = text_of(board, "BOARD_NUMBER")
    number = read_count(written, HIGHEST_BOARD)
    if number is None:
        template = gettext_noop("BOARD_NUMBER “%(text)s” is not a board number.")
        draft.problems.append(Message(template, text=written[:20]))
        return
    template = gettext_noop("Board %(board)s, line %(line)s")
    if section != "A":
        template = gettext_noop("Section %(section)s, board %(board)s, line %(line)s")
    for index, line in enumerate(board.findall(_LINE), 1):
        place = Message(template, section=section[:20], board=number, line=index)
        ns, ew = (
            tuple(
                key
                for tag, side in seats.items()
                for key in participants.find(section, text_of(line, tag), side, place)
            )
            for seats in (_PLAYER_SEATS if draft.individual else _PAIR_SEATS)
        )
        try:
            outcome = read_outcome(line, place, draft)
        except ScoringError as error:
            draft.problems.append(at(place, error))
            continue
        if (ns and ew) or ((ns or ew) and outcome.ruling):
            lead = _read_lead(text_of(line, "LEAD"))
            home = draft.contestants[(ns or ew)[0]].section
            key = len(draft.lines) + 1
            draft.add_line(
                place, LineRecord(key, ns, ew, outcome, section=home, board=number, lead=lead)
            )
            points = (p for tag in _POINTS if (p := figure_of(line, tag)) is not None)
            if outcome.written is not None and (earned := next(points, None)) is not None:
                fields.add(home, number, outcome.written, earned)
        elif outcome.status is Status.PLAYED:
            draft.problem(place, gettext_noop("The line has a score, but lacks a pair number."))
