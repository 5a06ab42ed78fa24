"""Starting an event, and its life from then on."""

import datetime
from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from movements import Movement, Plan, build
from scoring import PRESETS, Method, Outcome, Rules, Status, dealer_of, vulnerability_of
from tournament.actions.journal import Refused, change
from tournament.actions.storing import store_event
from tournament.formats.stored import dump_rules, dump_scores
from tournament.formats.stored_matches import dump_stage_scores
from tournament.models import Club, Event, Publication
from tournament.queries.lines import disputed_lines
from tournament.queries.matches.standings import ScoredMatches, closing_scores
from tournament.queries.scored import scored_any
from tournament.records import (
    BoardRecord,
    ContestantRecord,
    EventRecord,
    EventStatus,
    LineRecord,
    Ranking,
)


def create_event(
    club: Club,
    user: User | None,
    name: str,
    date: datetime.date,
    plan: Plan,
    *,
    practice: bool = False,
    like: EventRecord | None = None,
    key: str = "",
) -> Event:
    """A pairs event with blank travelers and no names, scored by the club's rules or `like`'s."""
    movement = build(plan)
    lines = _blank_lines(movement)
    record = EventRecord(
        name=name,
        date=date,
        practice=practice,
        method=Method.MATCHPOINTS,
        preset=club.preset,
        rules=PRESETS[club.preset],
        plan=plan,
        contestants=_unnamed_pairs(movement, club.number_by_table),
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


def _unnamed_pairs(movement: Movement, by_table: bool) -> dict[int, ContestantRecord]:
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


def publish(event: Event, user: User | None) -> None:
    """Make the results final. Lines that are still blank count for nothing."""
    with change(event, user, "publish", undoable=False) as edit:
        if disputed_lines(edit.event).exists():
            raise Refused(_("Two scorers disagree about a line. Choose between them first."))
        scored = scored_any(edit.event, staff=True)
        if not scored.progress.lines_in:
            raise Refused(_("There are no results to make final yet."))
        if isinstance(scored, ScoredMatches):
            scores = dump_stage_scores(closing_scores(scored))
        else:
            scores = dump_scores(scored.scores)
        edit.add(Publication(event=edit.event, scores=scores))
        edit.set(edit.event, status=EventStatus.FINAL.value)


def reopen(event: Event, user: User | None) -> None:
    """Make a final or void event provisional again. Its publications are kept."""
    with change(event, user, "reopen", undoable=False, any_status=True) as edit:
        edit.set(edit.event, status=EventStatus.PROVISIONAL.value)


def void_event(event: Event, user: User | None) -> None:
    """Take an event off the public site without deleting anything."""
    with change(event, user, "void_event", undoable=False, any_status=True) as edit:
        edit.set(edit.event, status=EventStatus.VOID.value)
