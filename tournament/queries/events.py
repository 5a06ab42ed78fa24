"""Loads an event into plain records, in a fixed number of queries."""

from collections import defaultdict

from scoring import Method, Seat, Vulnerability
from tournament.formats.stored import OUTCOME_COLUMNS, load_outcome, load_plan, load_rules
from tournament.models import Board, Event, Placement, Result, Section
from tournament.models.results import SEAT_COLUMNS
from tournament.queries.players import seated_players
from tournament.records import (
    BoardRecord,
    ContestantRecord,
    EventRecord,
    EventStatus,
    LineRecord,
    PlayerRecord,
    Ranking,
)


def load_record(event: Event) -> EventRecord:
    # Lines first: whatever they refer to is then sure to be found, even while others write.
    lines = _lines(event)
    boards = Board.objects.filter(session__event=event)
    section = Section.objects.filter(stage__event=event).select_related("stage", "session")[0]
    return EventRecord(
        id=event.pk,
        club=event.club.name,
        name=event.name,
        date=section.session.date,
        status=EventStatus(event.status),
        practice=event.practice,
        method=Method(section.stage.method),
        preset=event.preset,
        rules=load_rules(event.rules),
        plan=load_plan(section.plan) if section.plan else None,
        contestants=_contestants(event),
        boards={
            board.number: BoardRecord(
                board.number, Seat(board.dealer), Vulnerability(board.vulnerability)
            )
            for board in boards
        },
        lines=lines,
    )


def _lines(event: Event) -> list[LineRecord]:
    columns = ("pk", "section__label", "board__number", "round__number", "table", "version", "lead")
    results = Result.objects.filter(section__stage__event=event).order_by("pk")
    return [
        LineRecord(
            row["pk"],
            _side(row["north_id"], row["south_id"]),
            _side(row["east_id"], row["west_id"]),
            load_outcome(row),
            row["version"],
            section=row["section__label"],
            board=row["board__number"],
            round=row["round__number"],
            table=row["table"],
            lead=row["lead"],
        )
        for row in results.values(*columns, *SEAT_COLUMNS, *OUTCOME_COLUMNS)
    ]


def _side(*seats: int | None) -> tuple[int, ...]:
    return tuple(key for key in dict.fromkeys(seats) if key is not None)


def _contestants(event: Event) -> dict[int, ContestantRecord]:
    players = defaultdict(list)
    for (key, position), player in sorted(seated_players(event.pk).items()):
        numbers = (player.federation_number, player.member_number)
        players[key].append(PlayerRecord(player.name, *numbers, position))
    placements = Placement.objects.filter(contestant__event=event).order_by("contestant_id")
    columns = ("contestant_id", "section__label", "number", "ranking", "contestant__eligible")
    return {
        key: ContestantRecord(key, section, number, Ranking(ranking), tuple(players[key]), eligible)
        for key, section, number, ranking, eligible in placements.values_list(*columns)
    }
