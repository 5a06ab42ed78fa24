"""A table did not do what the movement said."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import Seat
from tournament.actions.journal import Edit
from tournament.actions.repairs import matches, tables
from tournament.forms.repairs.base import (
    AWARD_NAMES,
    AWARDS,
    RepairForm,
    awards,
    has_rounds,
    pick,
    select,
)
from tournament.forms.repairs.boards import UNPLAYED, unplayed
from tournament.forms.repairs.fields import NumbersField, ResultsField
from tournament.models.results import SEAT_COLUMNS
from tournament.queries.matches.standings import ScoredMatches
from tournament.queries.scored import Scored
from tournament.queries.standings import ScoredEvent
from tournament.wording.labels import SEATS
from tournament.wording.movements import ranges


class WrongWayForm(RepairForm):
    slug, action = "wrong-way", "turn_table"
    title = _("A table sat the wrong way")
    about = _(
        "Also for a forgotten arrow switch. The two sides change places, and each score stays "
        "with the direction that earned it. Names are not touched."
    )
    shown_when = {
        "table": ("scope", "table,match"),
        "boards": ("scope", "table,match"),
        "round": ("scope", "room"),
        "section": ("scope", "room"),
    }

    def ask(self) -> dict[str, forms.Field]:
        scopes = [("table", _("One table"))]
        if self.matches and not self.is_matchpoints:
            scopes.append(("match", _("Every table of that table's match")))
        scopes += [("room", _("The whole room, for a round"))] if self.round_options() else []
        fields: dict[str, forms.Field] = {
            "scope": select(_("Who"), scopes),
            "table": self.table_field(required=False),
            "boards": self.boards_field(),
            "round": pick(_("Round"), self.round_options(), required=False),
        }
        fields |= self.sections_field(_("Section"), required=False)
        if self.matches and not self.is_matchpoints:
            options = [(name, AWARD_NAMES[name]) for name in ("average", "minus", "plus")]
            fields["same_way"] = select(
                _("Where teammates then both scored the same way, each team gets"),
                [*options, ("none", _("Nothing yet: I will decide"))],
            )
        return fields

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("scope") == "table":
            return data | {"keys": [line.key for line in self.chosen_lines()]}
        if data.get("scope") == "match":
            boards, sitting = (
                {x.board for x in self.chosen_lines()},
                self.sittings.get(data.get("table", "")),
            )
            lines = sitting.match.lines if sitting and sitting.match else ()
            return data | {"keys": [line.key for line in lines if line.board in boards]}
        if "section" in self.fields:
            self.needed("section")
        round_, stage = self.needed("round"), self.matches and self.matches.record.stage
        data["keys"] = [
            key
            for each in self.sittings.values()
            if str(each.first.round) == round_ and self.in_chosen_section(each.first)
            if not stage or each.match in stage.matches
            for key in each.keys
        ]
        return data

    def repair(self, edit: Edit) -> Iterator[str]:
        data = self.cleaned_data
        if "same_way" not in data:
            tables.turn(edit, data["keys"])
        elif matches.turn_room(edit, data["keys"], AWARDS[data["same_way"]]):
            yield gettext(
                "These boards have an artificial score, which stays. If both tables sat the wrong "
                "way, undo that and choose “Every table of that table's match”: the results stand."
            )


class WrongSeatsForm(RepairForm):
    slug, action = "wrong-seats", "exchange_seats"
    title = _("Two took each other's seats")
    about = _(
        "Each takes the results of the seat in which they really sat. If that was at another "
        "table, whoever was to play them on those boards later gets average plus (Law 15B)."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return isinstance(scored, ScoredEvent) and scored.progress.rounds > 0

    def ask(self) -> dict[str, forms.Field]:
        return {
            "one": self.entrants(_("Who")),
            "other": self.entrants(_("And")),
            "round": pick(_("Round"), self.round_options()),
            "boards": NumbersField(
                label=_("Which boards"),
                help_text=_("Leave it empty for the whole round."),
                required=False,
            ),
        }

    def repair(self, edit: Edit) -> Iterator[str]:
        data = self.cleaned_data
        both = {int(data["one"]), int(data["other"])}
        keys = [
            line.key
            for line in self.record.scheduled
            if str(line.round) == data["round"] and both & {*line.ns, *line.ew}
            if line.board in (data["boards"] or [line.board])
        ]
        if len(both) == 2 and keys:
            yield from _played_before(tables.sit_in_wrong_seats(edit, keys, *both))


class WrongNumbersForm(RepairForm):
    slug, action = "wrong-numbers", "edit_seats"
    title = _("A line has the wrong numbers")
    about = _("The results stay as they are, for those now named.")
    refreshing = ("table",)

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        """Otherwise the movement can be edited as a whole."""
        return isinstance(scored, ScoredEvent) and not has_rounds(scored)

    def ask(self) -> dict[str, forms.Field]:
        seats = {"north_id": _("North-South"), "east_id": _("East-West")}
        if self.record.individual:
            seats = dict(zip(SEAT_COLUMNS, (SEATS[Seat(seat)] for seat in "NSEW"), strict=True))
        if sitting := self.sittings.get(self.chosen("table")):
            seated = (*sitting.first.ns, *sitting.first.ew)
            self.initial = {**self.initial, **dict(zip(seats, seated, strict=False))}
        fields: dict[str, forms.Field] = {
            "table": self.table_field(),
            "boards": self.boards_field(),
        }
        return fields | {seat: self.entrants(label) for seat, label in seats.items()}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data | {"lines": self.chosen_lines()}
        named = [data[seat] for seat in SEAT_COLUMNS if seat in data]
        if len(set(named)) < len(named):
            self.add_error(None, _("Nobody can be in two seats."))
        return data

    def repair(self, edit: Edit) -> None:
        data = self.cleaned_data
        partners = {"south_id": data["north_id"], "west_id": data["east_id"]}
        seats = {seat: int((partners | data)[seat]) for seat in SEAT_COLUMNS}
        tables.correct_seats(edit, [line.key for line in data["lines"]], seats)


def _played_before(cancelled: list[int]) -> Iterator[str]:
    if cancelled:
        text = _(
            "Someone at the table had played these boards before: %(boards)s. "
            "Their first result stands, and the second is cancelled."
        )
        yield text % {"boards": ranges(cancelled)}


class _OtherBoardsForm(RepairForm):
    slug, action = "wrong-boards", "wrong_boards"
    title = _("The wrong boards were played")

    def ask(self) -> dict[str, forms.Field]:
        return {
            "table": self.table_field(),
            "played": NumbersField(
                label=_("Boards that they played by mistake"), help_text=_("Such as 10, or 10-12.")
            ),
            "boards": NumbersField(
                label=_("In place of"),
                help_text=_("Leave it empty for the first of their own boards."),
                required=False,
            ),
        }

    def clean(self) -> dict[str, Any]:
        data, own = self.cleaned_data, self.chosen_lines()
        if not self.errors:
            count = len(data["played"])
            if len(own) < count or (data["boards"] and len(own) > count):
                self.add_error(
                    "boards", _("Name as many of their own boards as they played wrongly.")
                )
            data["keys"] = [line.key for line in own[:count]]
        return data


class WrongBoardsForm(_OtherBoardsForm):
    about = _(
        "The real result stands. Nobody can play those boards again, so their later opponents get "
        "an artificial score. If someone at the table had played a board before, their first "
        "result stands and the second is cancelled (Law 15B)."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return isinstance(scored, ScoredEvent)

    def ask(self) -> dict[str, forms.Field]:
        return super().ask() | {
            "results": ResultsField(
                self.event.club.habits,
                label=_("Their results, with commas between (optional)"),
                help_text=_(
                    "Leave it empty to move over what is entered for that table, "
                    "or to enter them later."
                ),
                required=False,
            ),
            "own": unplayed(_("Their own boards"), initial="average-average"),
            "displaced": awards(
                _("Opponents who are displaced later get"), "plus", "average", "none"
            ),
        }

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors and len(data["results"]) not in (0, len(data["played"])):
            self.add_error("results", _("Give one result for each board, or none."))
        return data

    def repair(self, edit: Edit) -> Iterator[str]:
        data = self.cleaned_data
        own, displaced = UNPLAYED[data["own"]][1], AWARDS[data["displaced"]]
        mishap = tables.WrongBoards(data["keys"], data["played"], data["results"], own, displaced)
        return _played_before(tables.play_wrong_boards(edit, mishap))


class OtherMatchBoardsForm(_OtherBoardsForm):
    about = _(
        "Use this where both tables of the match played the same wrong boards: the results "
        "stand, and are scored at those boards' vulnerability. If only one table did, there is "
        "nothing to compare: give an adjusted score (Law 86)."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return isinstance(scored, ScoredMatches) and not scored.record.stage.conditions.is_pairs

    def repair(self, edit: Edit) -> None:
        matches.play_other_boards(edit, self.cleaned_data["keys"], self.cleaned_data["played"])
