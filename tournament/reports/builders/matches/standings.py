"""Standings and cross-tables."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournament.match_records import Format, Row, StageRecord
from tournament.queries.matches.cross_imps import pairs_cross_imps
from tournament.queries.matches.standings import ScoredMatches
from tournament.reports.builders.common import hidden_notes, metadata
from tournament.reports.builders.matches.common import (
    entry_cells,
    entry_columns,
    entry_link,
    figure_column,
)
from tournament.reports.model import Block, Cell, Column, Kind, Layout, Link, Report
from tournament.wording.matches import (
    TIE_BREAKS,
    adjustment_text,
    entry_name,
    figure_unit,
    group_title,
    stage_title,
    total_unit,
)

# Beyond this many entries, a Swiss has a column for each round in place of each opponent.
_WIDEST_GRID = 16


def standings(scored: ScoredMatches) -> Report:
    record = scored.record
    blocks = [
        _table(scored, stage, group, rows)
        for stage in reversed(record.stages)
        for group, rows in scored.tables(stage).items()
    ]
    if len(record.stages) > 1 and blocks:
        columns = [Column(_("Place"), Kind.LABEL), *entry_columns(record.stage.conditions)]
        rows = [[row.place, *entry_cells(record, row.key)] for row in scored.overall]
        blocks.append(Block(_("Overall"), _("Overall"), columns, rows))
    notes = [
        _("This club shows the ranking once every match has been played.")
    ] * scored.rankings_hidden
    return Report(_("Standings"), metadata(scored), Column(_("Ranking")), blocks, notes)


def _table(scored: ScoredMatches, stage: StageRecord, group: str, rows: Sequence[Row]) -> Block:
    record, conditions = scored.record, stage.conditions
    unit = {"unit": figure_unit(conditions)}
    is_league, is_teams = conditions.format is not Format.KNOCKOUT, not conditions.is_pairs

    def players(row: Row) -> str:
        entry = record.entries[row.key]
        captain = _("%(name)s (captain)")
        return ", ".join(
            captain % {"name": p.name} if p.name == entry.captain else p.name for p in entry.players
        )

    optional: list[tuple[bool, Column, Callable[[Row], Cell]]] = [
        (is_teams and any(map(players, rows)), Column(_("Players"), minor=True), players),
        (True, figure_column(_("Won"), minor=is_league), lambda row: row.won),
        (is_league, figure_column(_("Drawn"), minor=True), lambda row: row.drawn),
        (True, figure_column(_("Lost"), minor=is_league), lambda row: row.lost),
        (is_teams, figure_column(_("%(unit)s for") % unit, minor=True), lambda row: row.scored),
        (is_teams, figure_column(_("Against"), minor=True), lambda row: row.conceded),
        (is_league, Column(total_unit(conditions), Kind.NUMBER, 2), lambda row: row.total),
        (
            any(row.decided_by for row in rows),
            Column(_("Tie-break")),
            lambda row: row.decided_by and str(TIE_BREAKS[row.decided_by]),
        ),
    ]
    used = [(column, cell) for is_used, column, cell in optional if is_used]
    keys = stage.groups[group]
    notes = [
        adjustment_text(record, a) + "."
        for a in stage.adjustments
        if not a.match and a.entry in keys and a.kind != "carry_over"
    ]
    if any(a.kind == "carry_over" and not a.match for a in stage.adjustments):
        notes.append(_("Totals include a carry-over."))
    if any(
        m.triangle and m.last_round > m.round and m.group == group
        for m in scored.awaited
        if stage is record.stage
    ):
        notes.append(_("The long triangle's VPs come after its second round."))
    if gone := [entry_name(record, key) for key in keys if not stage.entrants[key].is_active]:
        notes.append(_("Withdrawn: %(names)s.") % {"names": ", ".join(gone)})
    title = stage_title(record, stage, group_title(stage, group))
    return Block(
        title,
        title,
        [Column(_("Place"), Kind.LABEL), *entry_columns(conditions), *(c for c, _cell in used)],
        [[r.place, *entry_cells(record, r.key), *(cell(r) for _c, cell in used)] for r in rows],
        notes,
    )


def cross_table(scored: ScoredMatches) -> Report:
    blocks = [
        _grid(scored, stage, group, rows)
        for stage in reversed(scored.record.stages)
        for group, rows in scored.tables(stage).items()
        if stage.conditions.format is not Format.KNOCKOUT
    ]
    return Report(
        _("Cross-table"), metadata(scored), Column(_("Ranking")), blocks, layout=Layout.WIDE
    )


def _grid(scored: ScoredMatches, stage: StageRecord, group: str, rows: Sequence[Row]) -> Block:
    """Each cell is what the row's entry earned. Two meetings are added together."""
    record, conditions, keys = scored.record, stage.conditions, stage.groups[group]
    by_round = conditions.format.is_swiss and len(keys) > _WIDEST_GRID
    earned: dict[tuple[int, int], Fraction] = {}
    links: dict[tuple[int, int], int] = {}
    met: dict[tuple[int, int], list[str]] = {}
    for match in stage.fixtures:
        for side, key in enumerate(match.keys if (points := scored.result(match).points) else ()):
            opponent = 0 if match.is_bye else match.keys[1 - side]
            cell = (key, match.round if by_round else opponent)
            earned[cell] = earned.get(cell, Fraction(0)) + (points[side] if points else 0)
            met.setdefault(cell, []).append(
                record.entries[opponent].number if opponent else _("Bye")
            )
            links |= {cell: match.key} if opponent else {}

    if by_round:
        across = {
            number: _("R%(number)s") % {"number": number} for number in sorted(stage.released)
        }
    else:
        across = {key: record.entries[key].number for key in keys}
        across |= {0: _("Bye")} if any(opponent == 0 for _key, opponent in earned) else {}
    columns = [Column(_("Place"), Kind.LABEL), *entry_columns(conditions)]
    columns.append(Column(total_unit(conditions), Kind.NUMBER, 2))
    for heading in across.values():
        columns += [Column(pgettext("against", "v"), Kind.LABEL)] * by_round
        columns.append(Column(heading, Kind.NUMBER, 2))

    def cells(key: int) -> Iterator[Cell]:
        for cell in ((key, other) for other in across):
            if by_round:
                yield ", ".join(met.get(cell, ()))
            yield Link(earned[cell], "match", links[cell]) if cell in links else earned.get(cell)

    title = stage_title(record, stage, group_title(stage, group))
    body = [[row.place, *entry_cells(record, row.key), row.total, *cells(row.key)] for row in rows]
    return Block(title, title, columns, body, frozen=3)


def cross_imps(scored: ScoredMatches) -> Report:
    record = scored.record
    unnamed = {True: _("North-South, unnamed"), False: _("East-West, unnamed")}
    columns = [
        Column(_("Pair")),
        Column(_("Team")),
        Column(_("Boards"), Kind.NUMBER, minor=True),
        Column(_("IMPs"), Kind.NUMBER, 2, minor=True),
        Column(_("Per board"), Kind.NUMBER, 2),
    ]
    rows: list[list[Cell]] = [
        [
            entry_name(record, pair.key) if pair.north_south is None else unnamed[pair.north_south],
            entry_link(record, record.entry_of((pair.key,))),
            *(pair.boards, pair.total, pair.total / pair.boards),
        ]
        for pair in pairs_cross_imps(record)
    ]
    notes = [
        _("Each pair is compared with every other table on the boards that have been entered.")
    ]
    title = _("Pairs' cross-IMPs")
    block = Block(title, _("Overall"), columns, rows, notes)
    return Report(title, metadata(scored), Column(_("Ranking")), [block], hidden_notes(scored))
