"""The grid of who sits where."""

from django.http import HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from scoring import Seat
from tournament.actions.journal import Refused
from tournament.actions.large_teams import assign_teams
from tournament.actions.names import name_player
from tournament.forms.entry import SeatForm
from tournament.forms.matches import LargeTeamsForm
from tournament.models import Event, Player
from tournament.queries.players import seated_players, type_ahead
from tournament.queries.standings import scored_event
from tournament.records import EventRecord
from tournament.reports.builders.common import pair_title
from tournament.views.access import DIRECTOR, Visit, allow, find_event
from tournament.views.pages import page
from tournament.wording.labels import SEATS

_Seated = dict[tuple[int, int], Player]


@allow(DIRECTOR)
def names(request: Visit, event_id: int) -> HttpResponse:
    event = find_event(request, event_id)
    scored = scored_event(event, staff=True)
    context = {
        "groups": _groups(scored.record, seated_players(event.pk)),
        "players": type_ahead(request.club),
    }
    return page(request, "events/names.html", event, scored, **context)


def _groups(record: EventRecord, seated: _Seated) -> list[tuple[str, list[dict[str, object]]]]:
    """Table by table as the room starts; or pair by pair when its file gave no tables."""

    def boxes(key: int, labels: tuple[object, object]) -> dict[str, object]:
        seats = [(label, seated.get((key, position))) for position, label in enumerate(labels)]
        legend = _("Pair %(number)s") % {"number": record.label(key)}
        return {"key": key, "legend": legend, "seats": seats}

    if record.room is None or record.plan is None:
        labels = (_("Player"), _("Partner"))
        return [("", [boxes(pair.key, labels)]) for pair in record.entrants]
    ns, ew = (SEATS[Seat.NORTH], SEATS[Seat.SOUTH]), (SEATS[Seat.EAST], SEATS[Seat.WEST])
    return [
        (
            _("Table %(number)s") % {"number": seat.table},
            [boxes(key, labels) for key, labels in ((seat.ns, ns), (seat.ew, ew)) if key],
        )
        for seat in record.room.rounds[1]
    ]


@allow(DIRECTOR, "POST")
def seat(request: Visit, event_id: int) -> HttpResponse:
    event, form = find_event(request, event_id), SeatForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest()
    data = form.cleaned_data
    who = (
        get_object_or_404(request.club.players, pk=data["player"])
        if data["player"]
        else data["text"]
    )
    try:
        player = name_player(event, request.account, data["pair"], data["position"], who)
    except Refused as error:
        return JsonResponse({"refusal": str(error)}, status=422)
    if player is None:
        return JsonResponse({"id": "", "name": "", "note": ""})
    note = _("Saved as a visitor") if player.kind == Player.Kind.VISITOR else _("Saved")
    return JsonResponse({"id": player.pk, "name": player.name, "note": note})


@allow(DIRECTOR, "GET", "POST")
def large_teams(request: Visit, event_id: int) -> HttpResponse:
    event = find_event(request, event_id, Event.Kind.PAIRS)
    scored = scored_event(event, staff=True)
    pairs = {p.key: (pair_title(scored.record, p), p.team) for p in scored.record.entrants}
    form = LargeTeamsForm(request.POST or None, pairs)
    if form.is_valid():
        teams = {int(key): name for key, name in form.cleaned_data.items()}
        assign_teams(event, request.account, teams)
        return (
            redirect("report", event.pk, "teams")
            if any(teams.values())
            else redirect("desk", event.pk)
        )
    teams_known = sorted({team for _label, team in pairs.values() if team})
    return page(request, "events/large_teams.html", event, scored, form=form, teams=teams_known)
