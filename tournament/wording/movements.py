"""Movements in plain words."""

from collections.abc import Iterable
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from movements import Kind, Offer, Plan, Room
from movements.mitchell import arrow_switches
from scoring import to_decimal


def ranges(numbers: Iterable[int]) -> str:
    """Numbers with their runs closed up: "1–3, 7"."""
    runs = groupby(enumerate(sorted(numbers)), key=lambda item: item[1] - item[0])
    spans = [[number for _index, number in run] for _offset, run in runs]
    return ", ".join(f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def movement_name(plan: Plan) -> str:
    names = {
        Kind.MITCHELL: _("%(tables)s-table Mitchell"),
        Kind.SKIP_MITCHELL: _("%(tables)s-table skip Mitchell"),
        Kind.RELAY_MITCHELL: _("%(tables)s-table share and relay Mitchell"),
        Kind.HOWELL: _("%(tables)s-table Howell"),
        Kind.REDUCED_HOWELL: _("%(tables)s-table reduced Howell"),
        Kind.DESIGN: _("%(tables)s-table balanced movement"),
        Kind.SEARCHED: _("%(tables)s-table searched movement"),
        Kind.OWN: _("%(title)s (%(tables)s tables)"),
    }
    tables = f"{plan.pairs // 2}{'½' * (plan.pairs % 2)}"
    name = names[plan.kind] % {"tables": tables, "title": plan.variant}
    if switches := arrow_switches(plan):
        return ngettext(
            "%(name)s, last round switched", "%(name)s, last %(count)s rounds switched", switches
        ) % {"name": name, "count": switches}
    return name


def movement_shape(plan: Plan) -> str:
    rounds = ngettext(
        "%(rounds)s rounds of %(size)s board",
        "%(rounds)s rounds of %(size)s boards",
        plan.boards_per_round,
    ) % {"rounds": plan.rounds, "size": plan.boards_per_round}
    shape = _("%(rounds)s, one winner") if plan.winners == 1 else _("%(rounds)s, two winners")
    return shape % {"rounds": rounds}


def offer_facts(offer: Offer) -> list[tuple[str, str]]:
    """What a director weighs up, as (heading, answer)."""
    plan, room = offer.movement.plan, offer.room
    boards = {"each": plan.boards_each, "all": room.boards_in_play}
    each = _("Up to %(each)s of %(all)s") if plan.pairs % 2 else _("%(each)s of %(all)s")
    sits_out = ngettext("%(count)s board", "%(count)s boards", plan.boards_per_round)
    return [
        (_("Boards each"), each % boards),
        (_("Sharing"), _sharing(room)),
        (
            _("Sit-out"),
            sits_out % {"count": plan.boards_per_round} if plan.pairs % 2 else _("None"),
        ),
        (_("Fixed seats"), str(len(room.stationary))),
        (_("Fairness"), _fairness(offer)),
    ]


def _sharing(room: Room) -> str:
    rounds = room.sharing_rounds
    if not rounds:
        return _("None")
    if len(rounds) == len(room.rounds):
        return _("Every round")
    text = ngettext("Round %(rounds)s", "Rounds %(rounds)s", len(rounds))
    return text % {"rounds": ranges(rounds)}


def _fairness(offer: Offer) -> str:
    grades = ((90, _("Excellent")), (80, _("Good")), (65, _("Fair")), (0, _("Uneven")))
    grade = next(word for least, word in grades if offer.balance >= least)
    if offer.movement.plan.winners == 2:
        text = _("%(grade)s within each direction (%(figure)s of 100)")
    else:
        text = _("%(grade)s (%(figure)s of 100)")
    return text % {"grade": grade, "figure": to_decimal(offer.balance, 0)}


def announcements(room: Room) -> list[str]:
    """What the director must set out or call, in the order of the evening."""
    shares: dict[tuple[int, ...], set[int]] = {}
    for seat in room.seats:
        if others := room.shares_with(seat):
            shares.setdefault(tuple(sorted((seat.table, *others))), set()).add(seat.round)
    notes = [
        ngettext(
            "Tables %(tables)s share boards in round %(rounds)s.",
            "Tables %(tables)s share boards in rounds %(rounds)s.",
            len(rounds),
        )
        % {"tables": _(" and ").join(map(str, tables)), "rounds": ranges(rounds)}
        for tables, rounds in shares.items()
    ]
    notes += [bye_stand(room, table) for table in sorted(room.bye_stands)]
    notes += [
        _("After round %(round)s, the moving pairs skip a table.") % {"round": round_ - 1}
        for round_ in room.skip_rounds
    ]
    if switched := room.switch_rounds:
        text = ngettext(
            "Arrow switch in round %(rounds)s.", "Arrow switch in rounds %(rounds)s.", len(switched)
        )
        notes.append(text % {"rounds": ranges(switched)})
    return notes


def bye_stand(room: Room, table: int) -> str:
    sets = _(", then ").join(ranges(boards) for boards in room.bye_stands[table])
    text = _("A bye stand feeds table %(table)s. It starts with boards %(sets)s.")
    return text % {"table": table, "sets": sets}
