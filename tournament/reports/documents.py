"""The JSON that clubs script against. Keys may be added; none may change."""

from fractions import Fraction
from typing import Any

from movements import Offer
from scoring import to_decimal
from tournament.queries.standings import ScoredEvent, Standing
from tournament.records import EventRecord, Ranking
from tournament.wording.movements import movement_name
from tournament.wording.results import pair_name

Document = dict[str, Any]

# Scripts look these up, so they are never translated.
_RANKINGS = {
    Ranking.OVERALL: "Overall",
    Ranking.NORTH_SOUTH: "North-South",
    Ranking.EAST_WEST: "East-West",
}


def standings_document(scored: ScoredEvent) -> Document:
    record = scored.record
    rankings = [
        {"name": _RANKINGS[ranking], "rows": [_row(record, row) for row in rows]}
        for ranking, rows in scored.rankings.items()
    ]
    event = {
        "id": record.id,
        "name": record.name,
        "date": record.date and record.date.isoformat(),
        "status": record.status.value,
        "method": record.method.value,
        "rules": record.preset,
        "practice": record.practice,
        "rankings": [] if scored.rankings_hidden else rankings,
        "matches": [],
    }
    return {"version": 1, "events": [event]}


def _row(record: EventRecord, row: Standing) -> Document:
    total, place = row.total, row.place
    return {
        "id": None if record.id is None else row.pair.key,
        "place": place and place.number,
        "tied": bool(place and place.tied),
        "section": row.pair.section,
        "number": row.pair.number,
        "name": pair_name(record, row.pair),
        "players": [player.name for player in row.pair.players],
        "boards": total.boards if total else 0,
        "total": _decimal(total.total if total else Fraction(0)),
        "percentage": _decimal(total.percentage if total else None),
    }


def _decimal(value: Fraction | None) -> str | None:
    return None if value is None else f"{to_decimal(value):f}"


def movements_document(offers: list[Offer]) -> Document:
    movements = [
        {
            "name": movement_name(offer.movement.plan),
            "winners": offer.movement.plan.winners,
            "balance": _decimal(offer.balance),
            "seats": [
                {"round": s.round, "table": s.table, "ns": s.ns, "ew": s.ew, "boards": [*s.boards]}
                for s in offer.movement.seats
            ],
        }
        for offer in offers
    ]
    return {"version": 1, "movements": movements}
