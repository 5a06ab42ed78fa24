"""The aids that are printed before play: table cards, guide cards and blank travelers."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from movements import Room, Seating
from tournament.queries.standings import ScoredEvent
from tournament.reports.builders.common import board_conditions, metadata, pair_title
from tournament.reports.model import Block, Cell, Column, Kind, Layout, Metadata, Report
from tournament.wording.movements import bye_stand, movement_name, ranges


def table_cards(scored: ScoredEvent) -> Report:
    record, room = scored.record, scored.record.room or Room([])
    columns = [
        Column(heading, Kind.LABEL) for heading in (_("Round"), _("NS"), _("EW"), _("Boards"))
    ]
    columns += [
        Column(heading) for heading in (_("NS go to"), _("EW go to"), _("Boards go to"), _("Note"))
    ]

    def row(seat: Seating) -> list[Cell]:
        return [
            seat.round,
            *(record.label(pair) if pair else "–" for pair in (seat.ns, seat.ew)),
            ranges(seat.boards) if room.holds_boards(seat) else "",
            *(_pair_move(room, seat, pair) for pair in (seat.ns, seat.ew)),
            _board_move(room, seat),
            _remarks(room, seat, skip_after=True),
        ]

    blocks = []
    for table in sorted({seat.table for seat in room.seats}):
        seats = [seat for seats in room.rounds.values() for seat in seats if seat.table == table]
        blocks.append(
            Block(
                _("Table %(number)s") % {"number": table},
                table,
                columns,
                [row(seat) for seat in seats],
                [bye_stand(room, table)] if table in room.bye_stands else [],
                marked=_unusual(room, seats),
            )
        )
    label = Column(_("Table"), Kind.LABEL)
    return Report(_("Table cards"), _heading(scored), label, blocks, _notes(room), Layout.CARDS)


def guide_cards(scored: ScoredEvent) -> Report:
    record, room = scored.record, scored.record.room or Room([])
    columns = [
        Column(_("Round"), Kind.LABEL),
        Column(_("Table"), Kind.LABEL),
        Column(_("Seat")),
        Column(_("Against"), Kind.LABEL),
        Column(_("Boards"), Kind.LABEL),
        Column(_("Note")),
    ]

    def row(key: int, seat: Seating) -> list[Cell]:
        if not seat.is_played:
            return [seat.round, seat.table, None, None, None, _remarks(room, seat)]
        way, opponents = (_("NS"), seat.pairs[1]) if seat.ns == key else (_("EW"), seat.pairs[0])
        remarks = _remarks(room, seat, moving=key not in room.stationary)
        return [seat.round, seat.table, way, record.label(opponents), ranges(seat.boards), remarks]

    blocks = [
        Block(pair_title(record, pair), record.label(pair.key), columns, rows)
        for pair in record.entrants
        if (rows := [row(pair.key, seat) for seat in room.journeys.get(pair.key, {}).values()])
    ]
    label = Column(_("Pair"), Kind.LABEL)
    return Report(_("Guide cards"), _heading(scored), label, blocks, _notes(room), Layout.SLIPS)


def blank_travelers(scored: ScoredEvent) -> Report:
    """The lines are in the order of the entry page, so a scorer types straight down."""
    record = scored.record
    to_fill = (_("Contract"), _("By"), _("Tricks"), _("NS score"), _("EW score"))
    columns = [Column(_("NS"), Kind.LABEL), Column(_("EW"), Kind.LABEL)]
    columns += [Column(heading, Kind.WRITE_IN) for heading in to_fill]
    blocks = [
        Block(
            _("Board %(number)s") % {"number": number},
            number,
            columns,
            [[record.label(*x.ns), record.label(*x.ew), *[None] * len(to_fill)] for x in lines],
            [board_conditions(record, number)],
        )
        for number, lines in record.travelers.items()
    ]
    label = Column(_("Board"), Kind.LABEL)
    return Report(_("Blank travelers"), _heading(scored), label, blocks, layout=Layout.SLIPS)


def _heading(scored: ScoredEvent) -> Metadata:
    plan = scored.record.plan
    return metadata(scored, movement_name(plan) if plan else "")


def _notes(room: Room) -> list[str]:
    return [] if room.seats else [_("This event's file did not say who sat where in each round.")]


def _pair_move(room: Room, seat: Seating, pair: int | None) -> str:
    after = room.journeys[pair].get(seat.round + 1) if pair else None
    if after is None:
        return ""
    north_south = after.ns == pair
    if after.table == seat.table and (north_south == (seat.ns == pair) or not after.is_played):
        return _("Stay")
    text = _("Table %(table)s NS") if north_south else _("Table %(table)s EW")
    return text % {"table": after.table}


def _board_move(room: Room, seat: Seating) -> str:
    if seat.round + 1 not in room.rounds or not room.holds_boards(seat):
        return ""
    if not (stops := room.next_stop(seat)):
        return _("Put away")
    if stops[0].round > seat.round + 1:
        return _("Stand for table %(table)s") % {"table": stops[0].table}
    tables = {"tables": ", ".join(str(stop.table) for stop in stops)}
    return ngettext("Table %(tables)s", "Tables %(tables)s", len(stops)) % tables


def _remarks(room: Room, seat: Seating, *, skip_after: bool = False, moving: bool = False) -> str:
    """A table card warns of a skip in the round before it, and a guide card on arrival."""
    remarks = []
    if not seat.is_played:
        remarks.append(_("Sit-out"))
    elif room.is_switched(seat):
        remarks.append(_("Arrow switch"))
    if others := room.shares_with(seat):
        remarks.append(_("Share with %(tables)s") % {"tables": ", ".join(map(str, others))})
    if skip_after and seat.round + 1 in room.skip_rounds:
        remarks.append(_("Then skip"))
    elif moving and seat.round in room.skip_rounds:
        remarks.append(_("Skip a table"))
    return ". ".join(remarks)


def _unusual(room: Room, seats: list[Seating]) -> frozenset[int]:
    return frozenset(
        index
        for index, seat in enumerate(seats)
        if (seat.is_played and room.is_switched(seat)) or seat.round + 1 in room.skip_rounds
    )
