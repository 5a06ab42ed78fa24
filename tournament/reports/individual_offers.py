"""The individuals on offer, seat by seat: as a report, and as JSON that clubs script against."""

from django.utils.translation import gettext as _

from movements.individuals import IndividualOffer
from tournament.reports.match_documents import Document, decimal
from tournament.reports.model import Block, Column, Kind, Metadata, Report
from tournament.wording.individuals import (
    individual_announcements,
    individual_facts,
    individual_name,
    individual_shape,
)
from tournament.wording.joining import labelled
from tournament.wording.movements import ranges


def individual_list(offers: list[IndividualOffer]) -> Report:
    headings = (_("Round"), _("Table"), _("North"), _("South"), _("East"), _("West"), _("Boards"))
    blocks = [
        Block(
            individual_name(plan),
            individual_name(plan),
            [Column(heading, Kind.LABEL) for heading in headings],
            [[s.round, s.table, *s.players, ranges(s.boards)] for s in offer.schedule.seats],
            [
                individual_shape(plan),
                *(labelled(heading, answer) for heading, answer in individual_facts(offer)),
                *individual_announcements(offer.room),
            ],
        )
        for offer in offers
        for plan in [offer.schedule.plan]
    ]
    heading = Metadata("", "", "", _("The recommended movement comes first"))
    return Report(_("Movements"), heading, Column(_("Movement")), blocks)


def individuals_document(offers: list[IndividualOffer]) -> Document:
    return {"version": 1, "movements": [_movement(offer) for offer in offers]}


def _movement(offer: IndividualOffer) -> Document:
    plan, room = offer.schedule.plan, offer.room
    return {
        "name": individual_name(plan),
        "players": plan.players,
        "winners": plan.winners,
        "balance": decimal(offer.balance),
        "copies": room.copies,
        "seats": [
            {
                "round": seat.round,
                "table": seat.table,
                **dict(zip(("north", "south", "east", "west"), seat.players, strict=True)),
                "boards": [*seat.boards],
            }
            for seat in room.seats
        ],
        "sit_outs": [
            {"round": round_, "players": idle}
            for round_ in room.rounds
            if (idle := room.sitting_out(round_))
        ],
    }
