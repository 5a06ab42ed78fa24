"""The JSON that clubs script against. Keys may be added; none may change."""

from fractions import Fraction

from movements import Offer
from tournament.queries.large_teams import team_standings
from tournament.queries.scored import Scored
from tournament.queries.standings import ScoredEvent, Standing
from tournament.records import EventRecord, Ranking
from tournament.reports.match_documents import Document, decimal, match_play
from tournament.wording.movements import movement_name
from tournament.wording.results import pair_name

# Scripts look these up, so they are never translated.
_RANKINGS = {
    Ranking.OVERALL: "Overall",
    Ranking.NORTH_SOUTH: "North-South",
    Ranking.EAST_WEST: "East-West",
}


def standings_document(scored: Scored) -> Document:
    record = scored.record
    event = {
        "id": record.id,
        "name": record.name,
        "date": record.date and record.date.isoformat(),
        "status": record.status.value,
        "rules": record.preset,
        "practice": record.practice,
        **(_pairs_play(scored) if isinstance(scored, ScoredEvent) else match_play(scored)),
    }
    return {"version": 1, "events": [event | ({"rankings": []} if scored.rankings_hidden else {})]}


def _pairs_play(scored: ScoredEvent) -> Document:
    record = scored.record
    rankings = [
        {"name": _RANKINGS[ranking], "rows": [_row(record, row) for row in rows]}
        for ranking, rows in scored.rankings.items()
    ]
    teams = [
        {
            "place": team.place.number,
            "tied": team.place.tied,
            "name": team.name,
            "pairs": [record.contestants[key].number for key in team.pairs],
            "total": decimal(team.total),
            "percentage": decimal(team.percentage),
        }
        for team in team_standings(scored)
    ]
    return {"method": record.method.value, "rankings": rankings, "matches": [], "teams": teams}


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
        "total": decimal(total.total if total else Fraction(0)),
        "percentage": decimal(total.percentage if total else None),
    }


def movements_document(offers: list[Offer]) -> Document:
    movements = [
        {
            "name": movement_name(offer.movement.plan),
            "winners": offer.movement.plan.winners,
            "balance": decimal(offer.balance),
            "seats": [
                {"round": s.round, "table": s.table, "ns": s.ns, "ew": s.ew, "boards": [*s.boards]}
                for s in offer.movement.seats
            ],
        }
        for offer in offers
    ]
    return {"version": 1, "movements": movements}
