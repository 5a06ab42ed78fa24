"""Starting a pairs event, and changing its settings."""

import datetime
from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User

from movements import Movement, Plan, build
from scoring import PRESETS, Method, Outcome, Rules, Status, dealer_of, vulnerability_of
from tournament.actions.journal import change
from tournament.actions.storing import store_event
from tournament.formats.stored import dump_rules
from tournament.models import Club, Event
from tournament.records import (
    BoardRecord,
    ContestantRecord,
    EventRecord,
    LineRecord,
    Ranking,
)


def create_event(
    club: Club,
    user: User | None,
    name: str,
    date: datetime.date,
    plan: Plan | Movement,
    *,
    practice: bool = False,
    like: EventRecord | None = None,
    key: str = "",
) -> Event:
    """A pairs event with blank travelers and no names, scored by the club's rules or `like`'s."""
    movement = plan if isinstance(plan, Movement) else build(plan)
    lines = _blank_lines(movement)
    record = EventRecord(
        name=name,
        date=date,
        practice=practice,
        method=Method.MATCHPOINTS,
        preset=club.preset,
        rules=PRESETS[club.preset],
        plan=movement.plan,
        contestants=unnamed_pairs(movement, club.number_by_table),
        boards={
            line.board: BoardRecord(line.board, dealer_of(line.board), vulnerability_of(line.board))
            for line in lines
        },
        lines=lines,
    )
    if like is not None:
        record = replace(record, method=like.method, preset=like.preset, rules=like.rules)
    with change(club, user, "create_event", key=key, undoable=False) as edit:
        if not edit.repeated:
            store_event(edit, record)
    return edit.event


def _keys(movement: Movement, ns: int | None, ew: int | None) -> tuple[int, int]:
    """The phantom takes the next number, ready for a pair that comes late."""
    return ns or movement.plan.pairs + 1, ew or movement.plan.pairs + 1


def _blank_lines(movement: Movement) -> list[LineRecord]:
    keys = count(1)
    return [
        LineRecord(
            next(keys),
            (ns,),
            (ew,),
            Outcome(Status.BLANK if seat.is_played else Status.SIT_OUT),
            section="A",
            board=board,
            round=seat.round,
            table=seat.table,
        )
        for seat in movement.seats
        for ns, ew in [_keys(movement, seat.ns, seat.ew)]
        for board in seat.boards
    ]


def unnamed_pairs(movement: Movement, by_table: bool) -> dict[int, ContestantRecord]:
    plan, pairs = movement.plan, {}
    for seat in movement.seats[: plan.tables]:
        sides = (Ranking.NORTH_SOUTH, Ranking.EAST_WEST)
        for key, side in zip(_keys(movement, seat.ns, seat.ew), sides, strict=True):
            number = f"{seat.table}{side.upper()}" if by_table and not plan.kind.is_howell else key
            ranking = side if plan.winners == 2 else Ranking.OVERALL
            pairs[key] = ContestantRecord(key, "A", str(number), ranking)
    return dict(sorted(pairs.items()))


def edit_event(
    event: Event,
    user: User | None,
    *,
    name: str,
    date: datetime.date | None,
    method: Method,
    preset: str,
    rules: Rules,
) -> None:
    with change(event, user, "edit_event") as edit:
        edit.set(edit.event, name=name, preset=preset, rules=dump_rules(rules))
        edit.set(edit.event.sessions.get(number=1), date=date)
        edit.set(edit.event.stages.get(number=1), method=method.value)


def rename_event(event: Event, user: User | None, name: str, date: datetime.date | None) -> None:
    with change(event, user, "rename_event") as edit:
        edit.set(edit.event, name=name)
        edit.set(edit.event.sessions.get(number=1), date=date)
