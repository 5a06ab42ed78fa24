"""The grid of who sits where."""

from django.http import HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from scoring import Seat
from tournament.actions.journal import Refused
from tournament.actions.names import name_player
from tournament.forms.entry import SeatForm
from tournament.models import Player
from tournament.queries.players import seated_players, type_ahead
from tournament.queries.standings import scored_event
from tournament.records import EventRecord
from tournament.reports.builders.common import metadata
from tournament.views.access import DIRECTOR, Visit, allow, find_event
from tournament.wording.labels import SEATS

_Seated = dict[tuple[int, int], Player]


@allow(DIRECTOR)
def names(request: Visit, event_id: int) -> HttpResponse:
    event = find_event(request, event_id)
    scored = scored_event(event, staff=True)
    context = {
        "event": event,
        "about": metadata(scored),
        "groups": _groups(scored.record, seated_players(event.pk)),
        "players": type_ahead(request.club),
    }
    return render(request, "events/names.html", context)


def _groups(record: EventRecord, seated: _Seated) -> list[tuple[str, list[dict[str, object]]]]:
    """Table by table as the room starts; or pair by pair when its file gave no tables."""

    def boxes(key: int, labels: tuple[object, object]) -> dict[str, object]:
        seats = [(label, seated.get((key, position))) for position, label in enumerate(labels)]
        return {"key": key, "number": record.label(key), "seats": seats}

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
