"""Reads a PBN file whose boards have score tables: pairs or an individual, with its deals."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from scoring import (
    PRESETS,
    Method,
    Outcome,
    Rules,
    ScoringError,
    Status,
    dealer_of,
    vulnerability_of,
)
from scoring.errors import gettext_noop
from tournament.formats.draft import HIGHEST_BOARD, Draft, pairs_file
from tournament.formats.found import Found, Missing, Question
from tournament.formats.matches.pbn import read_teams
from tournament.formats.messages import FileError, Message, at, refuse
from tournament.formats.pbn.deals import read_seat, read_vulnerability
from tournament.formats.pbn.games import Game, Row, line_number, read_games
from tournament.formats.pbn.hands import readable_hands
from tournament.formats.pbn.heading import Heading, read_heading
from tournament.formats.pbn.outcomes import cell, read_outcome
from tournament.formats.pbn.roster import Roster, mentions, section_of
from tournament.formats.text import read_count, read_date, read_lead
from tournament.formats.stored import dump_rules
from tournament.formats.untrusted import MISSHAPEN
from tournament.formats.usebio.checking import checked_rules
from tournament.records import (
    LABEL_LENGTH,
    MOST_SESSIONS,
    BoardRecord,
    LineRecord,
    Ranking,
    SectionRecord,
    tidy,
)

LONGEST_FILE = 12 * 2**20
MOST_LINES = 200_000
_MOST_FIELDS = 200
_HIGHEST_SEAT = 9999
_SIDES = (Ranking.NORTH_SOUTH, Ranking.EAST_WEST)
# The first word that the Scoring tag holds decides.
_METHODS = {
    "butler": Method.BUTLER,
    "cross": Method.CROSS_IMPS,
    "imp": None,
    "matchpoint": Method.MATCHPOINTS,
    "mp": Method.MATCHPOINTS,
    "totalpoints": Method.TOTAL_POINTS,
    "aggregate": Method.TOTAL_POINTS,
}

_Rows = list[tuple[Message, Row]]


def read_pbn_results(text: str, draft: Draft) -> list[Found]:
    """Raises FileError."""
    if len(text) > LONGEST_FILE or max(text.count("\n"), text.count("\r")) > MOST_LINES:
        template = gettext_noop("A PBN file is at most %(size)s MB and %(lines)s lines.")
        raise refuse(template, size=LONGEST_FILE // 2**20, lines=MOST_LINES)
    games = read_games(text)
    heading = read_heading(games, text)
    columns = {name for game in games if (tag := game.tag("ScoreTable")) for name in tag.columns}
    draft.name, draft.club, draft.date = heading.name or draft.name, heading.club, heading.date
    draft.preset = _preset(heading)
    draft.rules = _changed_rules(heading, draft)
    if "teamid_home" in columns:
        return [read_teams(games, heading.meta, draft)]
    draft.individual = "playerid_north" in columns
    if not draft.individual and not columns >= {"pairid_ns", "pairid_ew"}:
        raise refuse(
            gettext_noop(
                "The PBN file has no ScoreTable with pair numbers. If it is a hand record, load "
                "it on the event's Hands page."
            )
        )
    draft.method = _method(heading, draft)
    _note_later_sessions(heading, draft)
    return [pairs_file(*(_read_session(own, draft.another()) for own in _sessions(games)))]


def _method(heading: Heading, draft: Draft) -> Method:
    stated = next((method for word, method in _METHODS.items() if word in heading.scoring), None)
    if method := stated or draft.choices.method:
        return method
    if heading.scoring:
        template = gettext_noop("Scoring is “%(text)s”, which names no method for pairs.")
        raise Missing(Question.METHOD, Message(template, text=heading.scoring[:40]))
    draft.notes.append(Message(gettext_noop("The file names no method, so matchpoints are used.")))
    return Method.MATCHPOINTS


def _preset(heading: Heading) -> str:
    if heading.meta.get("rules") in PRESETS:
        return heading.meta["rules"]
    if not heading.program.startswith(("ruter", "magic contest")):
        return "standard"
    if "cross2" in heading.scoring:
        return "ruter-per-board"
    return "ruter" if heading.program.startswith("ruter") else "magic-contest"


def _changed_rules(heading: Heading, draft: Draft) -> Rules | None:
    """Our own files say how the event's rules differ from its preset."""
    if changes := heading.meta.get("rulechanges"):
        try:
            return checked_rules(dump_rules(PRESETS[draft.preset]) | json.loads(changes))
        except MISSHAPEN:
            template = gettext_noop("RuleChanges cannot be read, so the preset is used as it is.")
            draft.notes.append(Message(template))
    return None


def _note_later_sessions(heading: Heading, draft: Draft) -> None:
    count = read_count(heading.meta.get("crsessioncount", ""), MOST_SESSIONS) or 1
    if heading.meta.get("crsession") == "1" and count > 1:
        template = gettext_noop("This is session 1 of %(count)s. Each has a file of its own.")
        draft.notes.append(Message(template, count=count))


def _sessions(games: Sequence[Game]) -> list[list[Game]]:
    """Other programs write one session to a file. Ours are told apart by a Session tag."""
    sessions = defaultdict(list)
    name = ""
    for game in games:
        name = game.value("Session") or name
        sessions[name].append(game)
    played = [own for own in sessions.values() if any(game.tag("ScoreTable") for game in own)]
    if len(played) > MOST_SESSIONS:
        raise refuse(gettext_noop("An event has at most %(most)s sessions."), most=MOST_SESSIONS)
    return played


def _read_session(games: Sequence[Game], draft: Draft) -> Draft:
    if games[0].value("Session"):
        draft.date = read_date(games[0].value("Date")) or draft.date
    totals = next(filter(None, (game.tag("TotalScoreTable") for game in games)), None)
    listed = list(totals.numbered_table(draft.problems)) if totals else []
    draft.cumulative = bool(totals and any(c.startswith("sessionscore") for c in totals.columns))
    travelers = _travelers(games, draft)
    seated = (
        [
            m
            for _, row in rows
            for s in _SIDES
            for m in mentions(row, s, individual=draft.individual)
        ]
        for rows in travelers.values()
    )
    roster = Roster(draft, listed, seated)
    for board, rows in travelers.items():
        for place, row in rows:
            _add_row(board, place, row, roster, draft)
    _divide(listed, roster, draft)
    draft.hands = readable_hands(games, draft.notes)
    return draft


def _travelers(games: Sequence[Game], draft: Draft) -> dict[int, _Rows]:
    """A board may come once for each section."""
    travelers: dict[int, _Rows] = defaultdict(list)
    occasions: dict[int, str] = {}
    for game in games:
        if (table := game.tag("ScoreTable")) is None:
            continue
        place = line_number(game.line)
        if (number := read_count(game.value("Board"), HIGHEST_BOARD)) is None:
            draft.problem(place, gettext_noop("The ScoreTable's game has no board number."))
        elif occasions.setdefault(number, game.value("Date")) != game.value("Date"):
            template = gettext_noop("Board %(board)s comes again on another date. Split the file.")
            draft.problem(place, template, board=number)
        else:
            dealer = read_seat(game.value("Dealer")) or dealer_of(number)
            vulnerable = read_vulnerability(game.value("Vulnerable")) or vulnerability_of(number)
            draft.boards.setdefault(number, BoardRecord(number, dealer, vulnerable))
            travelers[number] += table.numbered_table(draft.problems)
    return travelers


def _add_row(board: int, place: Message, row: Row, roster: Roster, draft: Draft) -> None:
    remarks: list[Message] = []
    try:
        outcome = read_outcome(row, remarks)
    except (FileError, ScoringError) as error:
        draft.problems.append(at(place, error))
        return
    draft.notes += [at(place, remark) for remark in remarks]
    sides = {side: mentions(row, side, individual=draft.individual) for side in _SIDES}
    if not any(sides.values()) and not outcome.status.is_result:
        return
    if not all(sides.values()) and outcome.status is Status.NOT_PLAYED:
        outcome = Outcome(Status.SIT_OUT)
    elif not all(sides.values()) and outcome.status.is_result:
        draft.note(place, gettext_noop("One side has no number, and so scores nothing."))
    ns, ew = (
        tuple(roster.find(who, cell(row, f"names_{side}"), place) for who in named)
        for side, named in sides.items()
    )
    if draft.individual and len({*ns, *ew}) < len(ns + ew):
        draft.problem(place, gettext_noop("The same player has two seats."))
        return
    line = LineRecord(
        0,
        ns,
        ew,
        outcome,
        version=tidy(cell(row, "version"))[:LABEL_LENGTH],
        section=section_of(row) if "section" in row or not ns else draft.contestants[ns[0]].section,
        board=board,
        round=read_count(cell(row, "round"), _HIGHEST_SEAT),
        table=read_count(cell(row, "table"), _HIGHEST_SEAT),
        lead=read_lead(cell(row, "lead")),
    )
    draft.add_line(place, line)


def _divide(listed: _Rows, roster: Roster, draft: Draft) -> None:
    """Decide the fields that are scored apart, and the number of winners."""
    fields = {section_of(row): read_count(cell(row, "field"), _MOST_FIELDS) for _, row in listed}
    draft.sections = [SectionRecord(label, field=n) for label, n in fields.items() if n]
    rankings = {pair.ranking for pair in draft.contestants.values()}
    leaders = {(p.total, p.percentage) for p in draft.published.values() if p.place == 1}
    lines = [line for line in draft.lines if line.outcome.status.is_scheduled]
    keep_seats = not {key for x in lines for key in x.ns} & {key for x in lines for key in x.ew}
    has_two_lists = rankings >= set(_SIDES) or (len(leaders) == 2 and keep_seats)
    draft.winners = 2 if has_two_lists else 1
    if len(leaders) > max(draft.winners, len(rankings)):
        # The file's places are within sections or strata.
        draft.published = {key: replace(p, place=None) for key, p in draft.published.items()}
    if not listed and not draft.individual and draft.choices.winners is None:
        two = gettext_noop("Both directions use the same pair numbers, so there are two winners.")
        one = gettext_noop("No pair number is used in both directions at once: one winner.")
        draft.notes.append(Message(two if roster.by_direction else one))
