"""Where each pair starts a session, to put up on the wall."""

from django.utils.translation import gettext as _

from movements import Seating
from tournament.names import sort_key
from tournament.queries.standings import ScoredEvent
from tournament.records import ContestantRecord
from tournament.reports.builders.common import metadata, name_link
from tournament.reports.model import Block, Cell, Column, Kind, Report
from tournament.wording.results import pair_name
from tournament.wording.sessions import section_title, session_title


def starting_seats(scored: ScoredEvent) -> Report:
    """By name, as nobody knows their new number yet."""
    record = scored.record
    columns = [Column(_("Names")), Column(_("Section")), Column(_("Pair"), Kind.LABEL)]
    columns += [Column(_("Table"), Kind.LABEL), Column(_("Seat"))]
    firsts: dict[int, Seating] = {
        key: journey[min(journey)]
        for room in record.rooms.values()
        for key, journey in room.journeys.items()
    }

    def row(pair: ContestantRecord) -> list[Cell]:
        seat = firsts[pair.key]
        way = _("NS") if seat.ns == pair.key else _("EW")
        return [
            name_link(record, pair),
            section_title(pair.section, record.sections[pair.section].tier),
            record.label(pair.key),
            seat.table,
            way if seat.is_played else _("Sit-out"),
        ]

    pairs = sorted(
        record.entrants, key=lambda pair: sort_key(pair_name(record, pair) * bool(pair.players))
    )
    title = session_title(record.session)
    block = Block(title, record.session, columns, [row(p) for p in pairs if p.key in firsts])
    label = Column(_("Session"), Kind.LABEL)
    return Report(_("Starting seats"), metadata(scored, title), label, [block])
