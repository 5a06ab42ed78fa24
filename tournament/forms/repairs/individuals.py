"""Repairs to the movement of an individual, in which each line has four separate seats."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from movements import MovementError
from movements.catalogue import MOST_BOARDS_PER_ROUND
from movements.individuals import (
    IndividualFault,
    IndividualFinding,
    IndividualRoom,
    OpenFoursome,
    Schedule,
    individual_offers,
    verify_individual,
)
from scoring import Seat, Status
from tournament.actions.journal import Edit
from tournament.actions.repairs import individuals
from tournament.actions.repairs.movements import Fit
from tournament.forms.individuals import individual_value
from tournament.forms.repairs.base import RepairForm, pick, select
from tournament.forms.repairs.grid import GridForm, Row, spare_places
from tournament.queries import placings
from tournament.queries.designs import own_movement
from tournament.queries.individuals import foursomes_with_lines, individual_room
from tournament.queries.scored import Scored
from tournament.queries.standings import ScoredEvent
from tournament.records import LABEL_LENGTH, fold
from tournament.wording.errors import explain
from tournament.wording.individuals import finding_text, individual_name, individual_shape
from tournament.wording.joining import stopped
from tournament.wording.labels import SEATS
from tournament.wording.movements import ranges

_Row = Row[OpenFoursome]


def has_seats(scored: Scored) -> bool:
    """An individual whose lines say in which round and at which table they were played."""
    if not isinstance(scored, ScoredEvent) or not scored.record.individual:
        return False
    lines = (line for line in scored.record.lines if line.outcome.status is not Status.VOID)
    return all(line.round and line.table for line in lines)


class FoursomesForm(GridForm[OpenFoursome]):
    about = _(
        "Change any player's number or boards. A table has a row for each change of partners, "
        "and the empty rows add another, a table or a round. A result stays on its board and "
        "goes to the players now named; if its board leaves the table, it is held for review."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_seats(scored)

    @property
    def headings(self) -> Mapping[str, Any]:
        seats = (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST)
        return {seat.name.lower(): SEATS[seat] for seat in seats} | {"boards": _("Boards")}

    def ask(self) -> dict[str, forms.Field]:
        return self.section_field()

    def make_rows(self) -> list[_Row]:
        found = foursomes_with_lines(self.part)
        # A spare row at a table lets one of a foursome's boards be given other seats.
        spare = sorted({(seat.round, seat.table) for seat, _keys in found if len(seat.boards) > 1})
        spare += spare_places(seat for seat, _keys in found)
        rows = [self.row(seat, keys) for seat, keys in found]
        return rows + [self.row(OpenFoursome(*place)) for place in spare]

    def number_of(self, key: int) -> str:
        return self.part.label(key)

    def key_of(self, number: str) -> int:
        found = [key for key, p in self.part.contestants.items() if fold(p.number) == fold(number)]
        if len(found) != 1:
            message = _("There is no player “%(text)s”. A late player is added by its own repair.")
            raise forms.ValidationError(message % {"text": number[:LABEL_LENGTH]})
        return found[0]

    def verify(self, rows: list[_Row]) -> None:
        for row in rows:
            players = row.seat.players
            if row.is_changed and players and not row.seat.boards:
                row.note(str(_("Give this table some boards.")), is_error=True)
            if 0 < len(players) < 4:
                row.note(str(_("A seat is empty, so these boards are not played.")), is_error=False)
                if len(set(players)) < len(players):
                    row.note(str(_("Nobody can be in two seats.")), is_error=row.is_changed)
        known = set(_findings(row.was for row in rows))
        for finding in _findings(row.seat for row in rows):
            # Most movements repeat some partners, which would colour every row.
            if finding in known and finding.round is None:
                continue
            text = finding_text(finding, self.part.label)
            for row in _beside(finding, rows):
                row.note(text, is_error=finding.fault.is_error and finding not in known)

    def repair(self, edit: Edit) -> None:
        edits = [(row.keys, row.seat) for row in self.changed_rows]
        individuals.edit_foursomes(edit, self.section_row(edit), edits)


def _findings(seats: Iterable[OpenFoursome]) -> list[IndividualFinding]:
    return verify_individual(full for seat in seats if (full := seat.full))


def _beside(finding: IndividualFinding, rows: list[_Row]) -> list[_Row]:
    """With both ends of a clash, since the one that was typed may come first."""
    who, place = set(finding.players), (finding.round, finding.table)

    def shows(row: _Row) -> bool:
        seat = row.seat
        if finding.fault is IndividualFault.UNEVEN_SIT_OUTS:
            return row.is_changed
        if not seat.full:
            return False
        if finding.fault is IndividualFault.PARTNERS_AGAIN:
            return who in (set(seat.players[:2]), set(seat.players[2:]))
        if finding.fault is IndividualFault.PLAYER_IN_TWO_PLACES:
            return seat.round == finding.round and who <= set(seat.players)
        if finding.fault is IndividualFault.BOARD_TWICE:
            return finding.board in seat.boards and who <= set(seat.players)
        return (seat.round, seat.table) == place and finding.board in (None, *seat.boards)

    return [row for row in rows if shows(row)]


class LatePlayerForm(RepairForm):
    slug, action = "late-arrival", "late_pair"
    title = _("A player arrives late")
    about = _(
        "The newcomer takes the seat of a player who left. Where there is none, they take a "
        "different player's place each round, and that player sits out. No table that has begun "
        "is altered. Afterwards, type their name and print the guide cards again."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_seats(scored)

    def ask(self) -> dict[str, forms.Field]:
        return self.section_field() | {"round": self.round_field(_("Their first round"))}

    def repair(self, edit: Edit) -> Iterator[str]:
        first = int(self.cleaned_data["round"])
        visits = individuals.add_late_player(edit, self.section_row(edit), first)
        if filled := [visit.round for visit in visits if visit.displaced is None]:
            yield ngettext(
                "The newcomer fills an empty seat in round %(rounds)s.",
                "The newcomer fills an empty seat in rounds %(rounds)s.",
                len(filled),
            ) % {"rounds": ranges(filled)}
        names = placings.names(self.scored)
        if displaced := [(v.round, v.displaced) for v in visits if v.displaced is not None]:
            turns = (
                _("%(who)s in round %(round)s") % {"who": names[key], "round": round_}
                for round_, key in displaced
            )
            yield _("Sitting out: %(left)s.") % {"left": _("; ").join(turns)}
        for key, count in Counter(key for _round, key in displaced).items():
            if count > 1:
                text = _("Player %(number)s gives up their seat more than once.")
                yield text % {"number": self.record.label(key)}
        rounds = {line.round for line in self.part.scheduled if line.round and line.round >= first}
        if missed := rounds - {visit.round for visit in visits}:
            yield ngettext(
                "No seat was found for the newcomer in round %(rounds)s.",
                "No seat was found for the newcomer in rounds %(rounds)s.",
                len(missed),
            ) % {"rounds": ranges(missed)}


class IndividualSwitchForm(RepairForm):
    slug, action = "wrong-movement", "switch_movement"
    title = _("The wrong movement was chosen")
    about = _(
        "Players keep their numbers and names. Every result that fits the new movement is kept, "
        "and the rest are held for you to review."
    )
    refreshing = ("section", "players", "rounds", "size")

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_seats(scored)

    def ask(self) -> dict[str, forms.Field]:
        sizes, (offered, trouble) = self._sizes, self._offered
        fits = {
            Fit.EITHER_WAY: _("Either way round, the same partnerships play that board"),
            Fit.BOTH_PAIRS: _("The same way round, the same partnerships play that board"),
        }
        options = [
            (key, stopped(individual_name(each.plan), individual_shape(each.plan)))
            for key, each in offered.items()
        ]
        return self.section_field() | {
            "players": forms.IntegerField(label=_("How many players?"), initial=sizes["players"]),
            "rounds": forms.IntegerField(label=_("Rounds"), initial=sizes["rounds"]),
            "size": forms.IntegerField(label=_("Boards a round"), initial=sizes["size"]),
            "movement": pick(
                _("The movement that the room is playing"), options, help_text=trouble
            ),
            "fit": select(
                _("A result fits when"),
                fits.items(),
                help_text=_("A score stays North-South's, whoever that now is."),
            ),
        }

    @cached_property
    def _sizes(self) -> dict[str, int]:
        room = individual_room(self.part) or IndividualRoom([])
        sizes = {
            "players": len(self.part.entrants),
            "rounds": len(room.rounds),
            "size": max((len(seat.boards) for seat in room.tables.seats), default=2),
        }
        for name in sizes:
            with suppress(ValueError):
                sizes[name] = int(self.chosen(name)[:4])
        return sizes

    @cached_property
    def _offered(self) -> tuple[dict[str, Schedule], str]:
        """The club's own and the catalogue's; or why there are none."""
        players, rounds, size = (self._sizes[name] for name in ("players", "rounds", "size"))
        kept = self.event.club.movements.filter(individual=True, entrants=players, rounds=rounds)
        found = {
            f"own:{row.pk}:{size}:{winners}": schedule
            for row in kept.order_by("pk")
            if 1 <= size <= MOST_BOARDS_PER_ROUND
            for winners in dict.fromkeys((row.winners, 1))
            if isinstance(schedule := own_movement(row).seats(size, winners), Schedule)
        }
        try:
            for offer in individual_offers(players, rounds, size):
                found[individual_value(offer.schedule.plan)] = offer.schedule
        except MovementError as error:
            return found, "" if found else explain(error)
        return found, ""

    def repair(self, edit: Edit) -> Iterator[str]:
        data = self.cleaned_data
        schedule, section = self._offered[0][data["movement"]], self.section_row(edit)
        count = individuals.switch_individual(edit, section, schedule, Fit(data["fit"]))
        text = ngettext(
            "%(count)s result fits, and is kept.", "%(count)s results fit, and are kept.", count
        )
        yield text % {"count": count}
