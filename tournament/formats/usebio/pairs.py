"""Reads a USEBIO pairs file's raw travelers. Its published figures are never looked at."""

import re
from collections import defaultdict
from dataclasses import replace
from xml.etree.ElementTree import Element

from scoring import Method, Outcome, ScoringError, Status
from scoring.errors import gettext_noop
from tournament.formats.draft import HIGHEST_BOARD, Draft, pairs_file
from tournament.formats.found import PairsFile
from tournament.formats.messages import Message, at, refuse
from tournament.formats.text import plain_number, read_count, read_date, read_lead
from tournament.formats.usebio.elements import read_outcome, read_player, text_of
from tournament.records import LineRecord, Ranking, tidy

_METHODS = {
    "MP_PAIRS": Method.MATCHPOINTS,
    "MATCH_POINTS": Method.MATCHPOINTS,
    "BUTLER_PAIRS": Method.BUTLER,
    "BUTLER_IMPS": Method.BUTLER,
    "CROSS_IMP": Method.CROSS_IMPS,
    "CROSS_IMPS": Method.CROSS_IMPS,
    "AGGREGATE": Method.TOTAL_POINTS,
}


def read_pairs(root: Element, event: Element, draft: Draft) -> PairsFile:
    _read_method(event, draft)
    sessions = [s for s in event.findall("SESSION") if s.find(".//TRAVELLER_LINE") is not None]
    if len(sessions) > 1 and event.find("BOARD/TRAVELLER_LINE") is not None:
        raise refuse(gettext_noop("The file has several sessions, and boards outside them all."))
    drafts = [draft.another() for _session in sessions or [event]]
    for session, own in zip(sessions or [event], drafts, strict=True):
        own.date = read_date(text_of(session, "DATE")) or draft.date
        _read_session(event, session, own)
    return pairs_file(*drafts)


def _read_session(event: Element, session: Element, draft: Draft) -> None:
    parts = [("A", part) for part in dict.fromkeys((event, session))]
    for index, section in enumerate(session.findall("SECTION")):
        parts.append((tidy(section.get("SECTION_ID", "")) or chr(ord("A") + index), section))
    # An event may list its pairs once for all the sessions, and each session again.
    is_one_of_several = session is not event and len(event.findall("SESSION")) > 1
    has_own = is_one_of_several and session.find(".//PARTICIPANTS/PAIR") is not None
    listed = parts[1:] if has_own else parts
    pairs = _Pairs(draft)
    for label, part in listed:
        for pair in part.findall("PARTICIPANTS/PAIR"):
            pairs.add(label, pair)
    for label, part in parts:
        for board in part.findall("BOARD"):
            _read_board(label, board, pairs, draft)
    _mark_sit_outs(draft)
    stated = text_of(event, "WINNER_TYPE")
    draft.winners = int(stated) if stated in ("1", "2") else 2 if pairs.share_numbers else 1


def _mark_sit_outs(draft: Draft) -> None:
    """Empty lines against a pair that never plays are a phantom's, and must not raise the top."""
    scored = (line for line in draft.lines if line.outcome.status is not Status.NOT_PLAYED)
    playing = {key for line in scored for key in (*line.ns, *line.ew)}
    draft.lines = [
        line if playing >= {*line.ns, *line.ew} else replace(line, outcome=Outcome(Status.SIT_OUT))
        for line in draft.lines
    ]


def _read_method(event: Element, draft: Draft) -> None:
    stated = (text_of(event, "BOARD_SCORING_METHOD") or event.get("EVENT_TYPE", "")).strip().upper()
    if stated not in ("", "PAIRS", *_METHODS) and draft.choices.method is None:
        template = gettext_noop("The file is scored by %(method)s. Choose another method for it.")
        raise refuse(template, method=stated[:40])
    draft.method = _METHODS.get(stated, draft.method)


class _Pairs:
    """Finds the pair that a line means. Numbers may repeat across sections and directions."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._by_number: dict[str, list[int]] = defaultdict(list)
        self.share_numbers = False

    def add(self, section: str, pair: Element) -> None:
        number = plain_number(text_of(pair, "PAIR_NUMBER"))
        if not number:
            self._draft.problems.append(Message(gettext_noop("A PAIR has no PAIR_NUMBER.")))
            return
        place = Message(gettext_noop("Pair %(number)s"), number=number)
        side = _direction(text_of(pair, "DIRECTION") or number.lstrip("0123456789 "))
        namesakes = {self._draft.contestants[key].ranking for key in self._in(section, number)}
        if namesakes and (side in namesakes or Ranking.OVERALL in (side, *namesakes)):
            self._draft.problem(place, gettext_noop("PARTICIPANTS lists this pair twice."))
        self.share_numbers |= bool(namesakes)
        for tag in ("ADJUSTMENT", "HANDICAP"):
            if re.search("[1-9]", amount := text_of(pair, tag)):
                template = gettext_noop(
                    "%(tag)s %(amount)s is not applied: the file gives no unit."
                )
                self._draft.note(place, template, tag=tag, amount=amount[:20])
        named = [player for player in pair.findall("PLAYER") if text_of(player, "PLAYER_NAME")]
        players = tuple(read_player(player, position) for position, player in enumerate(named))
        self._by_number[number].append(self._draft.add_pair(section, number, side, players))

    def find(self, section: str, number: str, side: Ranking, place: Message) -> tuple[int, ...]:
        number = plain_number(number)
        if number in ("", "0") and number not in self._by_number:
            return ()
        keys = self._in(section, number) or self._by_number[number]
        if len(keys) > 1:
            keys = [key for key in keys if self._draft.contestants[key].ranking is side]
        if len(keys) != 1:
            template = gettext_noop("Pair %(number)s is not in PARTICIPANTS, so it has no names.")
            self._draft.note(place, template, number=number)
            keys = [self._draft.add_pair(section, number, Ranking.OVERALL)]
            self._by_number[number] += keys
        return (keys[0],)

    def _in(self, section: str, number: str) -> list[int]:
        contestants = self._draft.contestants
        return [key for key in self._by_number[number] if contestants[key].section == section]


def _direction(text: str) -> Ranking:
    letters = re.sub("[^A-Z]", "", text.upper())
    if letters in ("NS", "N", "NORTHSOUTH"):
        return Ranking.NORTH_SOUTH
    return Ranking.EAST_WEST if letters in ("EW", "E", "EASTWEST") else Ranking.OVERALL


def _read_board(section: str, board: Element, pairs: _Pairs, draft: Draft) -> None:
    written = text_of(board, "BOARD_NUMBER")
    number = read_count(written, HIGHEST_BOARD)
    if number is None:
        template = gettext_noop("BOARD_NUMBER “%(text)s” is not a board number.")
        draft.problems.append(Message(template, text=written[:20]))
        return
    for index, line in enumerate(board.findall("TRAVELLER_LINE"), 1):
        place = Message(gettext_noop("Board %(board)s, line %(line)s"), board=number, line=index)
        ns = pairs.find(section, text_of(line, "NS_PAIR_NUMBER"), Ranking.NORTH_SOUTH, place)
        ew = pairs.find(section, text_of(line, "EW_PAIR_NUMBER"), Ranking.EAST_WEST, place)
        try:
            outcome = read_outcome(line, place, draft)
        except ScoringError as error:
            draft.problems.append(at(place, error))
            continue
        if (ns and ew) or ((ns or ew) and outcome.ruling):
            lead = read_lead(text_of(line, "LEAD"))
            home = draft.contestants[(ns or ew)[0]].section
            draft.add_line(
                place, LineRecord(0, ns, ew, outcome, section=home, board=number, lead=lead)
            )
        elif outcome.status is Status.PLAYED:
            draft.problem(place, gettext_noop("The line has a score, but lacks a pair number."))
