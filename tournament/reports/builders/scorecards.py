"""Scorecards: each pair's evening, board by board."""

from collections import defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring import to_decimal
from tournament.queries.standings import ScoredEvent, Standing
from tournament.records import LineRecord
from tournament.reports.builders.common import (
    hidden_notes,
    metadata,
    pair_title,
    percent_columns,
    points_heading,
)
from tournament.reports.model import Block, Cell, Column, Kind, Link, Report
from tournament.wording.labels import RANKINGS
from tournament.wording.results import result_text, side_name


def scorecards(scored: ScoredEvent) -> Report:
    return _report(scored, [pair.key for pair in scored.record.entrants])


def scorecard(scored: ScoredEvent, key: int) -> Report:
    return _report(scored, [key])


def _report(scored: ScoredEvent, keys: list[int]) -> Report:
    record = scored.record
    percent = percent_columns(record)
    columns = [
        Column(_("Board"), Kind.LABEL),
        Column(_("Seat"), minor=True),
        Column(pgettext("against", "v"), Kind.LABEL),
        Column(_("Opponents"), minor=True),
        Column(_("Result"), Kind.RESULT),
        Column(_("Score"), Kind.NUMBER),
        Column(points_heading(record), Kind.NUMBER, 2, minor=bool(percent)),
        *percent,
    ]
    lines = defaultdict(list)
    for line in sorted(record.lines, key=lambda line: line.board):
        for key in (*line.ns, *line.ew):
            lines[key].append(line)
    blocks = [
        Block(
            pair_title(record, record.contestants[key]),
            Link(record.label(key), "scorecard", key),
            columns,
            [_row(scored, key, line)[: len(columns)] for line in lines[key]],
            _summary(scored, scored.standings[key]),
        )
        for key in keys
    ]
    label = Column(_("Pair"), Kind.LABEL)
    return Report(_("Scorecards"), metadata(scored), label, blocks, hidden_notes(scored))


def _row(scored: ScoredEvent, key: int, line: LineRecord) -> list[Cell]:
    record = scored.record
    north_south, plays = key in line.ns, line.outcome.status.is_scheduled
    opponents = (line.ew if north_south else line.ns) if plays else ()
    points = (scored.scores.ns if north_south else scored.scores.ew).get(line.key)
    score = line.outcome.ns_score(record.boards[line.board].vulnerability)
    hidden = plays and line.board in scored.hidden_boards
    return [
        Link(line.board, "board", line.board) if line.board in record.travelers else line.board,
        (_("NS") if north_south else _("EW")) if plays else None,
        record.label(*opponents),
        side_name(record, opponents),
        _("Hidden") if hidden else result_text(line.outcome),
        score if north_south or score is None else -score,
        points.value if points else None,
        points.percentage if points else None,
    ]


def _summary(scored: ScoredEvent, row: Standing) -> list[str]:
    if row.total is None:
        return []
    details = {
        "place": row.place or "–",
        "pairs": len(scored.rankings[row.pair.ranking]),
        "ranking": RANKINGS[row.pair.ranking],
        "total": to_decimal(row.total.total),
        "percentage": to_decimal(row.total.percentage or 0),
    }
    if row.total.percentage is None:
        return [_("%(ranking)s: place %(place)s of %(pairs)s, with %(total)s IMPs.") % details]
    return [_("%(ranking)s: place %(place)s of %(pairs)s, with %(percentage)s%%.") % details]
