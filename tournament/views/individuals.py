"""Choosing the movement of an individual."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from movements.individuals import IndividualOffer, individual_offers_for_boards
from tournament.actions.individuals import create_individual
from tournament.forms.individuals import FieldForm, NewIndividualForm, individual_value
from tournament.forms.keys import new_key
from tournament.queries.clubs import event_to_repeat
from tournament.views.access import DIRECTOR, Visit, allow, reporting_to
from tournament.wording.event_names import usual_name
from tournament.wording.individuals import (
    individual_explanation,
    individual_facts,
    individual_name,
    individual_shape,
)


@allow(DIRECTOR, "GET", "POST")
def new_individual(request: Visit) -> HttpResponse:
    club, today = request.club, request.club.today()
    name = usual_name(today, club.language, individual=True)
    form = NewIndividualForm(request.POST or None, initial={"name": name, "date": today})
    if form.is_valid():
        with reporting_to(form):
            event = create_individual(club, request.account, **form.cleaned_data)
            return redirect("desk", event.pk)
    field = FieldForm(request.GET if "players" in request.GET else None)
    offers = individual_offers_for_boards(**field.cleaned_data) if field.is_valid() else None
    context = {
        "individual": True,
        "room": field,
        "form": form,
        "offers": None if offers is None else _cards(offers),
        "repeat": event_to_repeat(club),
        "key": new_key(),
    }
    return render(request, "individuals/new.html", context)


def _cards(offers: list[IndividualOffer]) -> list[dict[str, object]]:
    one_winner = [offer for offer in offers if offer.schedule.plan.winners == 1]
    fairest = max(one_winner, key=lambda offer: offer.balance, default=None)
    return [
        {
            "value": individual_value(offer.schedule.plan),
            "name": individual_name(offer.schedule.plan),
            "shape": individual_shape(offer.schedule.plan),
            "facts": individual_facts(offer),
            "explanation": individual_explanation(offer),
            "is_fairest": offer is fairest,
        }
        for offer in offers
    ]
