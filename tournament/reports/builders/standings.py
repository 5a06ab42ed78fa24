"""The standings, and the recap grid that shows where they came from."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from tournament.queries.standings import ScoredEvent, Standing
from tournament.reports.builders.common import (
    hidden_notes,
    metadata,
    name_link,
    percent_columns,
    points_heading,
)
from tournament.reports.model import Block, Cell, Column, Kind, Layout, Report
from tournament.wording.labels import RANKINGS


def standings(scored: ScoredEvent) -> Report:
    record = scored.record
    percent = percent_columns(record)
    columns = [
        Column(_("Boards"), Kind.NUMBER, minor=True),
        Column(points_heading(record), Kind.NUMBER, 2, minor=bool(percent)),
        *percent,
    ]

    def figures(row: Standing) -> list[Cell]:
        total = row.total
        cells: list[Cell] = (
            [total.boards, total.total, total.percentage] if total else [0, None, None]
        )
        return cells[: len(columns)]

    notes = []
    if scored.rankings_hidden:
        notes.append(_("This club shows the ranking once every board has been played."))
    elif len({total.boards for total in scored.scores.totals.values()}) > 1:
        notes.append(_("Totals are scaled up for pairs who have played fewer boards."))
    blocks = _ranked_blocks(scored, columns, figures)
    return Report(_("Standings"), metadata(scored), Column(_("Ranking")), blocks, notes)


def recap(scored: ScoredEvent) -> Report:
    record, scores = scored.record, scored.scores
    earned = {
        (key, line.board): points[line.key].value
        for line in record.scheduled
        for side, points in ((line.ns, scores.ns), (line.ew, scores.ew))
        for key in side
        if line.key in points
    }
    totals = [Column(points_heading(record), Kind.NUMBER, 2), *percent_columns(record)]
    boards = [Column(str(n), Kind.NUMBER, 2, trim=True, board=n) for n in record.travelers]

    def figures(row: Standing) -> list[Cell]:
        overall: list[Cell] = [row.total.total, row.total.percentage] if row.total else [None, None]
        by_board = (earned.get((row.pair.key, number)) for number in record.travelers)
        return [*overall[: len(totals)], *by_board]

    blocks = _ranked_blocks(scored, totals + boards, figures, frozen=3)
    label = Column(_("Ranking"))
    return Report(_("Recap"), metadata(scored), label, blocks, hidden_notes(scored), Layout.WIDE)


def _ranked_blocks(
    scored: ScoredEvent,
    columns: list[Column],
    figures: Callable[[Standing], list[Cell]],
    frozen: int = 0,
) -> list[Block]:
    record = scored.record
    leading = [Column(_("Place"), Kind.LABEL), Column(_("Pair"), Kind.LABEL), Column(_("Names"))]
    return [
        Block(
            str(RANKINGS[ranking]),
            str(RANKINGS[ranking]),
            leading + columns,
            [
                [row.place, record.label(row.pair.key), name_link(record, row.pair), *figures(row)]
                for row in rows
            ],
            frozen=frozen,
        )
        for ranking, rows in scored.rankings.items()
    ]
