"""Round results, and each entry's progress."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from django.utils.translation import gettext as _

from scoring import Place, rank
from tournament.match_records import Conditions, Format, MatchRecord, StageRecord
from tournament.queries.matches.standings import ScoredMatches
from tournament.reports.builders.common import metadata
from tournament.reports.builders.matches.common import (
    figure_column,
    side_cells,
    side_headings,
    table_cell,
)
from tournament.reports.model import Block, Cell, Column, Kind, Link, Report
from tournament.wording.matches import (
    entry_name,
    figure_unit,
    match_remark,
    round_title,
    stage_title,
    total_unit,
)


def round_results(scored: ScoredMatches) -> Report:
    """The latest round first, leaving out rounds in which nothing has begun."""
    blocks = []
    for stage in scored.record.stages:
        for number, run in groupby(stage.fixtures, lambda match: match.round):
            matches = list(run)
            if any(scored.result(match).started for match in matches):
                blocks.append(_round(scored, stage, number, matches))
    notes = [] if blocks else [_("Results appear here as the matches finish.")]
    return Report(_("Round results"), metadata(scored), Column(_("Round")), blocks[::-1], notes)


def _has_points(conditions: Conditions) -> bool:
    return conditions.scale is not None and conditions.format is not Format.KNOCKOUT


def _round(
    scored: ScoredMatches, stage: StageRecord, number: int, matches: list[MatchRecord]
) -> Block:
    conditions, has_points = stage.conditions, _has_points(stage.conditions)
    columns = [Column(_("Tie") if matches[0].bracket else _("Table"), Kind.LABEL)]
    for heading in side_headings(conditions):
        columns += [Column(heading), figure_column(figure_unit(conditions), minor=has_points)]
        columns += [Column(_("VPs"), Kind.NUMBER, 2)] * has_points
    columns.append(Column(_("Note"), minor=True))

    def row(match: MatchRecord) -> Iterator[Cell]:
        result = scored.result(match)
        yield table_cell(stage, match)
        for side, name in enumerate(side_cells(scored, stage, match)):
            yield from (name, result.figures[side] if result.figures and result.complete else None)
            if has_points:
                yield result.points[side] if result.points and side < len(match.keys) else None
        yield match_remark(match) if result.complete else _("Still to come")

    title = stage_title(scored.record, stage, round_title(number))
    return Block(title, title, columns, [list(row(match)) for match in matches])


def progress(scored: ScoredMatches, only: int | None = None) -> Report:
    """Match by match, with the running total and the place that it gave."""
    record = scored.record
    rows: dict[int, list[list[Cell]]] = defaultdict(list)
    for stage in record.stages:
        running = _running(scored, stage)
        for match in stage.fixtures:
            result, cells = scored.result(match), side_cells(scored, stage, match)
            label = f"{stage.number}.{match.round}" if len(record.stages) > 1 else match.round
            for side, key in enumerate(scored.sides(stage, match)):
                figures = result.figures if result.complete else None
                if key is not None and only in (None, key):
                    rows[key].append(
                        [
                            Link(label, "match", match.key) if match.lines else label,
                            cells[1 - side],
                            *((figures[side], figures[1 - side]) if figures else (None, None)),
                            result.points[side] if result.points else None,
                            *(
                                running.get((key, match.round), (None, None))
                                if result.points
                                else (None, None)
                            ),
                        ]
                    )
    conditions = record.stages[0].conditions
    columns = [
        Column(_("Round"), Kind.LABEL),
        Column(_("Opponents")),
        figure_column(
            _("%(unit)s for") % {"unit": figure_unit(conditions)}, minor=_has_points(conditions)
        ),
        figure_column(_("Against"), minor=_has_points(conditions)),
        Column(total_unit(conditions), Kind.NUMBER, 2),
        Column(_("Total"), Kind.NUMBER, 2, minor=True),
        Column(_("Place"), Kind.LABEL),
    ]
    width = 4 if all(stage.conditions.format is Format.KNOCKOUT for stage in record.stages) else 7
    blocks = [
        Block(
            f"{entry.number}. {entry_name(record, key)}",
            Link(entry.number, "scorecard", key),
            columns[:width],
            [row[:width] for row in rows[key]],
            [] if conditions.is_pairs else [", ".join(player.name for player in entry.players)],
        )
        for key, entry in record.entries.items()
        if key == only or key in rows
    ]
    return Report(_("Progress"), metadata(scored), Column(_("No."), Kind.LABEL), blocks)


def _running(
    scored: ScoredMatches, stage: StageRecord
) -> dict[tuple[int, int], tuple[Fraction, Place]]:
    """By entry and round. Adjustments to the total count from the start."""
    totals = dict.fromkeys(stage.entrants, Fraction(0))
    for adjustment in stage.adjustments:
        totals[adjustment.entry] += 0 if adjustment.match else adjustment.amount
    running = {}
    for number, matches in groupby(
        () if scored.rankings_hidden else stage.fixtures, lambda m: m.round
    ):
        for match in matches:
            for key, points in zip(match.keys, scored.result(match).points or (), strict=False):
                totals[key] += points
        for keys in stage.groups.values():
            for key, place in rank({key: totals[key] for key in keys}).items():
                running[key, number] = (totals[key], place)
    return running
