"""The entry page. It holds every traveler at once, so turning to the next never waits."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournament.models import Event, Result
from tournament.queries.lines import latest_change, lines_of
from tournament.queries.secrecy import secret_boards
from tournament.records import EventRecord, LineRecord
from tournament.views.access import SCORER, Visit, allow, find_event, sight_of, visible_pairs
from tournament.views.lines import line_state
from tournament.views.pages import page


class EntryPage:
    """What every page of entry boxes needs. Make it before reading the lines."""

    def __init__(self, request: Visit, event: Event) -> None:
        habits = request.club.habits
        self._habits = replace(habits, drop_zero=request.session.get("drop_zero", habits.drop_zero))
        self._secret = secret_boards(event, sight_of(request, event))
        # A change made from now on is then fetched again, and never missed.
        self.context = {"habits": asdict(self._habits), "latest_change": latest_change(event)}

    def states(self, lines: Iterable[Result]) -> dict[int, dict[str, object]]:
        return {line.pk: line_state(line, self._habits, self._secret) for line in lines}


@allow(SCORER)
def entry(request: Visit, event_id: int) -> HttpResponse:
    event = find_event(request, event_id)
    typing, scored = EntryPage(request, event), visible_pairs(request, event)
    record, by_round = scored.record, "round" in request.GET and scored.progress.rounds > 0
    states = typing.states(lines_of(event))

    def row(line: LineRecord) -> dict[str, object]:
        pairs = {"ns": record.label(*line.ns), "ew": record.label(*line.ew)}
        return {
            "board": record.boards[line.board],
            "table": line.table,
            **pairs,
            **states[line.key],
        }

    sheets = _rounds(record) if by_round else record.travelers
    context = {
        "by_round": by_round,
        "has_rounds": scored.progress.rounds > 0,
        "sheets": [(number, list(map(row, lines))) for number, lines in sheets.items()],
        **typing.context,
        "review": reverse("board", args=[event.pk, 0]),
    }
    return page(request, "entry/page.html", event, scored, **context)


def _rounds(record: EventRecord) -> dict[int, list[LineRecord]]:
    rounds: dict[int, list[LineRecord]] = {}
    for line in sorted(record.scheduled, key=lambda x: (x.round, x.section, x.table or 0, x.board)):
        rounds.setdefault(line.round or 0, []).append(line)
    return rounds


@allow(SCORER, "POST")
def drop_zero(request: Visit, event_id: int) -> HttpResponse:
    """Each scorer's own choice, for as long as they stay logged in."""
    request.session["drop_zero"] = request.POST.get("drop_zero") == "on"
    back = request.POST.get("back", "")
    is_here = back.startswith(reverse("standings", args=[event_id]))
    return redirect(back if is_here else reverse("entry", args=[event_id]))
