"""Editing the movement by hand, with the verifier's findings beside each table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from movements import Fault, Finding, Seating, verify
from tournament.actions.journal import Edit
from tournament.actions.repairs.movements import SeatEdit, edit_seats
from tournament.forms.repairs.base import RepairForm, has_rounds
from tournament.forms.repairs.fields import NumbersField
from tournament.queries.scored import Scored
from tournament.queries.sittings import seats_by_round
from tournament.records import LABEL_LENGTH, fold
from tournament.wording.lines import finding_text, place_title
from tournament.wording.movements import ranges

_PARTS = {"ns": _("NS"), "ew": _("EW"), "boards": _("Boards")}


@dataclass
class _Row:
    """One table's round. A box that is not sent has not been changed."""

    name: str
    keys: list[int]
    was: Seating
    seat: Seating
    saved: dict[str, str]
    typed: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def boxes(self) -> Iterator[tuple[str, str, str, str]]:
        """Each with its label, name, text and the text that is saved."""
        place = place_title(self.was.round, self.was.table)
        for part, saved in self.saved.items():
            label = f"{place}, {_PARTS[part]}"
            yield label, f"{self.name}-{part}", self.typed.get(part, saved), saved


class SeatsForm(RepairForm):
    slug, action = "edit-movement", "edit_seats"
    title = _("Edit the movement by hand")
    about = _(
        "Change any pair number or boards. An empty side is a sit-out, and the empty rows add a "
        "table or a round. A result stays on its board and goes to the pairs now named; if its "
        "board is taken away, it is held for review."
    )
    template = "repairs/seats.html"
    refreshing = ("section",)

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_rounds(scored)

    def ask(self) -> dict[str, forms.Field]:
        return self.section_field()

    @cached_property
    def rows(self) -> list[_Row]:
        part, rows = self.part, []
        real = {pair.key for pair in part.entrants}
        for sitting in seats_by_round(part):
            line = sitting.first
            ns, ew = (next((k for k in side if k in real), None) for side in (line.ns, line.ew))
            seat = Seating(line.round or 0, line.table or 0, ns, ew, tuple(sitting.lines))
            rows.append(self._row(f"line-{line.key}", sitting.keys, seat))
        used = {(row.was.round, row.was.table) for row in rows}
        rounds, tables = (max((place[i] for place in used), default=0) + 1 for i in (0, 1))
        rows += [
            self._row(f"new-{round_}-{table}", [], Seating(round_, table, None, None, ()))
            for round_ in range(1, rounds + 1)
            for table in range(1, tables + 1)
            if (round_, table) not in used
        ]
        rows.sort(key=lambda row: (row.was.round, row.was.table))
        self._verify(rows)
        return rows

    def _row(self, name: str, keys: list[int], seat: Seating) -> _Row:
        ns, ew = (self.part.label(key) if key else "" for key in (seat.ns, seat.ew))
        row = _Row(name, keys, seat, seat, {"ns": ns, "ew": ew, "boards": ranges(seat.boards)})
        row.typed = {p: self.data[f"{name}-{p}"] for p in _PARTS if f"{name}-{p}" in self.data}
        for part, text in row.typed.items():
            try:
                value: Any = (
                    self._read(part, text) if text != row.saved[part] else getattr(seat, part)
                )
                row.seat = replace(row.seat, **{part: value})
            except forms.ValidationError as error:
                row.errors += error.messages
        if row.seat.is_played and not row.seat.boards:
            row.errors.append(str(_("Give this table some boards.")))
        return row

    def _read(self, part: str, text: str) -> tuple[int, ...] | int | None:
        if part == "boards":
            return tuple(sorted(NumbersField(required=False).clean(text)))
        found = [pair.key for pair in self.part.entrants if fold(pair.number) == fold(text)]
        if text.strip() and len(found) != 1:
            message = _("There is no pair “%(text)s”. A late pair is added by its own repair.")
            raise forms.ValidationError(message % {"text": text[:LABEL_LENGTH]})
        return found[0] if found else None

    def _verify(self, rows: list[_Row]) -> None:
        """Faults that the movement already had are shown, but block nothing."""
        known = set(_findings(row.was for row in rows))
        for finding in _findings(row.seat for row in rows):
            text = finding_text(finding, self.part.label)
            for row in _beside(finding, rows):
                is_new_error = finding.fault.is_error and finding not in known
                (row.errors if is_new_error else row.warnings).append(text)

    def by_round(self) -> Iterator[tuple[int, bool, list[_Row]]]:
        """With whether the round needs a look."""
        for number, group in groupby(self.rows, lambda row: row.was.round):
            rows = list(group)
            is_next = not self.is_bound and number == self.round_in_play + 1
            yield number, is_next or any(row.errors or row.seat != row.was for row in rows), rows

    def clean(self) -> dict[str, Any]:
        known = {f"{row.name}-{part}" for row in self.rows for part in _PARTS}
        if any(name.startswith(("line-", "new-")) and name not in known for name in self.data):
            self.add_error(
                None, _("The movement has changed since the page was opened. Look again.")
            )
        if any(row.errors for row in self.rows):
            self.add_error(None, _("The movement cannot be played like this. See the rows in red."))
        return self.cleaned_data

    def repair(self, edit: Edit) -> None:
        edits = [SeatEdit(row.keys, row.was, row.seat) for row in self.rows if row.seat != row.was]
        edit_seats(edit, self.section_row(edit), edits)


def _findings(seats: Iterable[Seating]) -> list[Finding]:
    """A pair whose opponents are taken off one board sits out at its own table, not at a second."""
    tables = defaultdict(list)
    for seat in (seat for seat in seats if seat.pairs):
        tables[seat.round, seat.table].append(seat)
    return verify(
        seat
        for shared in tables.values()
        for seat in shared
        if not any(set(seat.pairs) < set(other.pairs) for other in shared)
    )


def _beside(finding: Finding, rows: list[_Row]) -> list[_Row]:
    in_round = [row for row in rows if finding.round in (None, row.seat.round)]
    if finding.fault is Fault.PAIR_MISSING:
        return [row for row in in_round if finding.pairs[0] in row.was.pairs] or in_round[:1]
    return [
        row
        for row in in_round
        if set(finding.pairs) <= set(row.seat.pairs)
        and finding.table in (None, row.seat.table)
        and finding.board in (None, *row.seat.boards)
    ]
