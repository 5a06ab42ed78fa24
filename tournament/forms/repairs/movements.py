"""The room is not the one that the movement was chosen for."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext

from movements import Movement, MovementError, Room, balance, offers
from movements.catalogue import MOST_BOARDS_PER_ROUND
from scoring import Status, to_decimal
from tournament.actions.journal import Edit
from tournament.actions.repairs import latecomers, matches, movements
from tournament.actions.repairs.movements import Fit
from tournament.forms.repairs.base import RepairForm, has_rounds, pick, select
from tournament.match_records import Format
from tournament.queries.designs import own_movement
from tournament.queries.matches.standings import ScoredMatches
from tournament.queries.scored import Scored
from tournament.records import EventRecord, Ranking
from tournament.wording.errors import explain
from tournament.wording.joining import stopped
from tournament.wording.lines import place_title
from tournament.wording.movements import movement_name, movement_shape


class LatePairForm(RepairForm):
    slug, action = "late-arrival", "late_pair"
    title = _("A pair or a table arrives late")
    about = _(
        "No seat that has been played is altered. A rover takes another pair's place each "
        "round, and that pair sits out. An appendix table shares another table's boards each "
        "round, and nobody sits out. Print the guide cards again afterwards."
    )

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_rounds(scored)

    def ask(self) -> dict[str, forms.Field]:
        ways = {
            "sit-out": _("One pair, who fill the phantom's seat"),
            "rover": _("One pair, as a rover"),
            "table": _("Two pairs, at an appendix table"),
        }
        if all(line.outcome.status is not Status.SIT_OUT for line in self.record.lines):
            del ways["sit-out"]
        return self.section_field() | {
            "how": select(_("Who arrives"), ways.items()),
            "round": self.round_field(_("Their first round")),
        }

    def repair(self, edit: Edit) -> Iterator[str]:
        how, arrival = (
            self.cleaned_data["how"],
            (self.section_row(edit), int(self.cleaned_data["round"])),
        )
        if how == "sit-out":
            latecomers.fill_sit_out(edit, *arrival)
        elif how == "table":
            latecomers.add_appendix(edit, *arrival)
        else:
            for key in latecomers.add_rover(edit, *arrival):
                yield _("Pair %(number)s sits out more than once.") % {
                    "number": self.record.label(key)
                }


class StopForm(RepairForm):
    slug, action = "stop-early", "stop_early"
    title = _("Stop after a round")
    about = _("Later rounds are dropped. Any results from them are set aside, and stay on record.")

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        if isinstance(scored, ScoredMatches):
            stage = scored.record.stage
            return (
                stage.conditions.format is not Format.KNOCKOUT
                and stage.last_released > 0
                and scored.progress.rounds > 1
            )
        return scored.progress.rounds > 1

    def ask(self) -> dict[str, forms.Field]:
        last = self.scored.progress.rounds - 1
        if self.matches:
            last = min(last, self.matches.record.stage.last_released)
        rounds = [(number, place_title(number, None)) for number in range(1, last + 1)]
        fields: dict[str, forms.Field] = {"round": select(_("Last round"), rounds, initial=last)}
        if not self.matches:
            fields |= self.sections_field(_("Section"))
            label = _("Count the results of tables that played on")
            fields["count_played"] = forms.BooleanField(label=label, required=False)
        return fields

    def repair(self, edit: Edit) -> Iterator[str]:
        last = int(self.cleaned_data["round"])
        if not self.matches:
            section = self.chosen("section").replace("*", "")
            count_played = self.cleaned_data["count_played"]
            movements.stop_after(edit, last, count_played=count_played, section=section)
            parts = (part for label, part in self.record.parts.items() if section in ("", label))
            yield from filter(None, (_lost_switch(part, last) for part in parts))
        elif count := matches.stop_matches_after(edit, last):
            yield ngettext(
                "%(count)s match is only half played by then, and will not count.",
                "%(count)s matches are only half played by then, and will not count.",
                count,
            ) % {"count": count}


def _lost_switch(part: EventRecord, last: int) -> str:
    room = part.room
    has_one_winner = all(pair.ranking is Ranking.OVERALL for pair in part.entrants)
    if room is None or not has_one_winner or (part.plan and part.plan.kind.is_howell):
        return ""
    switched = [seat for seat in room.seats if seat.is_played and room.is_switched(seat)]
    kept = sum(seat.round <= last for seat in switched)
    # A table or two that sat the wrong way make no arrow switch.
    if kept == len(switched) or 2 * kept >= min(len(switched), len(room.rounds[min(room.rounds)])):
        return ""
    played = [seat for seat in room.seats if seat.round <= last]
    text = _(
        "This drops the only arrow switch, so one ranking for both directions is less fair: "
        "%(after)s of 100 in place of %(before)s. If round %(round)s is still to be played, "
        "switch it, and record that with “A table sat the wrong way”."
    )
    figures = {"before": balance(room.seats), "after": balance(played)}
    return text % (
        {name: to_decimal(value, 0) for name, value in figures.items()} | {"round": last}
    )


class SwitchForm(RepairForm):
    slug, action = "wrong-movement", "switch_movement"
    title = _("The wrong movement was chosen")
    about = _(
        "Pairs keep their numbers and names. Every result that fits the new movement is kept, "
        "and the rest are held for you to review."
    )
    refreshing = ("section", "pairs", "rounds", "size")

    @classmethod
    def fits(cls, scored: Scored) -> bool:
        return has_rounds(scored)

    def ask(self) -> dict[str, forms.Field]:
        sizes = self._sizes
        fits = {
            Fit.EITHER_WAY: _("The same two pairs play that board, either way round"),
            Fit.BOTH_PAIRS: _("The same two pairs play that board the same way round"),
            Fit.NORTH_SOUTH: _("The same North-South pair plays that board"),
        }
        offered, trouble = self._offered
        options = [
            (key, stopped(movement_name(each.plan), movement_shape(each.plan)))
            for key, each in offered.items()
        ]
        return self.section_field() | {
            "pairs": forms.IntegerField(
                label=pgettext("how many", "Pairs"), initial=sizes["pairs"]
            ),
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
        room = self.part.room or Room([])
        sizes = {
            "pairs": len(self.part.entrants),
            "rounds": len(room.rounds),
            "size": max((len(seat.boards) for seat in room.seats), default=2),
        }
        for name in sizes:
            with suppress(ValueError):
                sizes[name] = int(self.chosen(name)[:4])
        return sizes

    @cached_property
    def _offered(self) -> tuple[dict[str, Movement], str]:
        """The club's own and the catalogue's; or why there are none."""
        pairs, rounds, size = (self._sizes[name] for name in ("pairs", "rounds", "size"))
        kept = self.event.club.movements.filter(individual=False, entrants=pairs, rounds=rounds)
        own = (own_movement(row).seats(size) for row in kept if 1 <= size <= MOST_BOARDS_PER_ROUND)
        found, trouble = [each for each in own if isinstance(each, Movement)], ""
        try:
            found += [offer.movement for offer in offers(pairs, rounds, size)]
        except MovementError as error:
            trouble = "" if found else explain(error)
        return {
            sha256(repr((each.plan, each.seats[:2])).encode()).hexdigest()[:12]: each
            for each in found
        }, trouble

    def repair(self, edit: Edit) -> Iterator[str]:
        data = self.cleaned_data
        movement = self._offered[0][data["movement"]]
        count = movements.switch(edit, self.section_row(edit), movement, Fit(data["fit"]))
        yield results_kept(count)


def results_kept(count: int) -> str:
    text = ngettext(
        "%(count)s result fits, and is kept.", "%(count)s results fit, and are kept.", count
    )
    return text % {"count": count}
