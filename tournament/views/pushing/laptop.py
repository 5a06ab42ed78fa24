"""The laptop's page on publishing, and the desk's word on how an event has got on."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tournament.actions.pushing import background, setting_up
from tournament.actions.pushing.sending import Report, State, forget, report_on
from tournament.forms.pushing import HostedSiteForm
from tournament.models import Event
from tournament.models.pushing import HostedSite
from tournament.queries.pushing import events_to_publish, hosted_sites
from tournament.views.access import DIRECTOR, Visit, allow, find_event
from tournament.views.pushing.hosted import tokens_page
from tournament.wording.joining import prose
from tournament.wording.pushing import STATES

_MOST_LISTED = 50


def _site(request: Visit) -> HostedSite | None:
    return hosted_sites().filter(club=request.club).first()


@allow(DIRECTOR, "GET", "POST")
@never_cache
def publishing(request: Visit) -> HttpResponse:
    if settings.HOSTED:
        return tokens_page(request)
    site = _site(request)
    form = HostedSiteForm(request.POST or None, initial={"address": site and site.address})
    if form.is_valid():
        setting_up.publish_to(request.club, request.account, **form.cleaned_data)
        background.hurry()
        return redirect("publishing")
    context: dict[str, object] = {"form": form, "site": site}
    if site:
        report = report_on(site)
        rows = [_row(event, report) for event in events_to_publish(request.club)]
        states = [row["state"] for row in rows]
        stuck = [row for row in rows if row["state"] in (State.BEHIND, State.REFUSED)]
        context |= {"report": report, "stuck": stuck[:_MOST_LISTED]}
        context |= {state.value: states.count(state) for state in State}
    with timezone.override(request.club.time_zone):
        return render(request, "pushing/laptop.html", context)


def _row(event: Event, report: Report) -> dict[str, object]:
    state = report.state_of(event)
    text = prose([STATES[state], report.reason_for(event)])
    return {"event": event, "state": state, "text": text, "copy": report.copies.get(event.uid)}


def desk_card(request: Visit, event: Event) -> dict[str, object]:
    if (site := _site(request)) is None:
        return {}
    report = report_on(site)
    return {"site": site, "report": report, **_row(event, report)}


@allow(DIRECTOR)
def status(request: Visit, event_id: int) -> HttpResponse:
    card = desk_card(request, find_event(request, event_id))
    return render(request, "pushing/desk_card.html", card)


@allow(DIRECTOR, "POST")
def now(request: Visit) -> HttpResponse:
    if site := _site(request):
        forget(site)
        background.hurry()
    return redirect("publishing")


@allow(DIRECTOR, "POST")
def stop(request: Visit) -> HttpResponse:
    setting_up.stop_publishing(request.club, request.account)
    messages.success(request, _("Publishing has stopped. What was published stays on the site."))
    return redirect("publishing")


@allow(DIRECTOR, "POST")
def replace(request: Visit, event_id: int) -> HttpResponse:
    event, site = find_event(request, event_id), _site(request)
    copy = site and report_on(site).copies.get(event.uid)
    # Only the copy that the director was told of.
    if copy and copy.mark == request.POST.get("mark"):
        setting_up.replace_hosted_copy(event, request.account, copy)
        background.hurry()
    return redirect("publishing")
