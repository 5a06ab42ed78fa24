"""The three ways to start an event: choose a movement, repeat one, or import a file."""

import secrets

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from movements import Offer, offers_for_boards
from tournament.actions.events import create_event
from tournament.actions.imports import import_event
from tournament.formats.reading import LARGEST_FILE, read_file
from tournament.forms.events import ImportForm, NewEventForm, RoomForm, plan_value
from tournament.models import Event
from tournament.queries.clubs import event_to_repeat
from tournament.queries.events import load_record
from tournament.views.access import DIRECTOR, Visit, allow, find_event, reporting_to
from tournament.wording.errors import explain, shortened
from tournament.wording.movements import movement_name, movement_shape, offer_facts


@allow(DIRECTOR, "GET", "POST")
def new_event(request: Visit) -> HttpResponse:
    club, today = request.club, request.club.today()
    name = _("%(weekday)s Pairs") % {"weekday": date_format(today, "l")}
    initial = {"name": name, "date": today, "key": secrets.token_hex(16)}
    form = NewEventForm(request.POST or None, initial=initial)
    if form.is_valid():
        with reporting_to(form):
            return redirect("desk", create_event(club, request.account, **form.cleaned_data).pk)
    room = RoomForm(request.GET if "pairs" in request.GET else None)
    offers = offers_for_boards(**room.cleaned_data) if room.is_valid() else None
    context = {
        "room": room,
        "form": form,
        "offers": None if offers is None else [_card(offer) for offer in offers],
        "repeat": event_to_repeat(club),
        "key": initial["key"],
    }
    return render(request, "events/new.html", context)


def _card(offer: Offer) -> dict[str, object]:
    plan = offer.movement.plan
    return {
        "value": plan_value(plan),
        "name": movement_name(plan),
        "shape": movement_shape(plan),
        "facts": offer_facts(offer),
    }


@allow(DIRECTOR, "POST")
def repeat_event(request: Visit, event_id: int) -> HttpResponse:
    """The same name, movement and rules, for today, with no names yet."""
    club, earlier = request.club, load_record(find_event(request, event_id, Event.Kind.PAIRS))
    if earlier.plan is None:
        raise Http404
    key = request.POST.get("key", "")[:64]
    event = create_event(
        club, request.account, earlier.name, club.today(), earlier.plan, like=earlier, key=key
    )
    return redirect("desk", event.pk)


@allow(DIRECTOR, "GET", "POST")
def upload(request: Visit) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with reporting_to(form):
            file = form.cleaned_data["file"]
            reading = read_file(file.name, file.read(LARGEST_FILE + 1), form.choices())
            imported = import_event(request.club, request.account, form.renamed(reading.record))
            for note in shortened([*map(explain, reading.notes), *imported.notes]):
                messages.info(request, note)
            return redirect("standings", imported.event.pk)
    return render(request, "events/import.html", {"form": form})
