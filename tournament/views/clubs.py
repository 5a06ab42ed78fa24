"""The club's settings and its players."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from tournament.actions.clubs import edit_club
from tournament.actions.names import save_player
from tournament.forms.clubs import ClubForm, EditPlayerForm, PlayerForm
from tournament.queries.players import answers_to, in_name_order, players_called, search_players
from tournament.views.access import DIRECTOR, Visit, allow, reporting_to


@allow(DIRECTOR, "GET", "POST")
def club_settings(request: Visit) -> HttpResponse:
    form = ClubForm(request.POST or None, initial=model_to_dict(request.club))
    if form.is_valid():
        with reporting_to(form):
            edit_club(request.club, request.account, **form.cleaned_data)
            messages.success(request, _("The club's settings are saved."))
            return redirect("club")
    return render(request, "club/settings.html", {"form": form})


@allow(DIRECTOR, "GET", "POST")
def players(request: Visit) -> HttpResponse:
    form = PlayerForm(request.POST or None)
    if form.is_valid():
        with reporting_to(form):
            added = save_player(request.club, request.account, None, **form.cleaned_data)
            messages.success(request, _("%(name)s is added.") % {"name": added.name})
            if len(players_called(request.club, added.name)) > 1:
                messages.warning(request, _("Another player has that name too."))
            return redirect("players")
    search = request.GET.get("search", "")
    found = in_name_order(p for p in search_players(request.club) if answers_to(p, search))
    page = Paginator(found, 100).get_page(request.GET.get("page"))
    return render(request, "club/players.html", {"form": form, "page": page, "search": search})


@allow(DIRECTOR, "GET", "POST")
def player(request: Visit, player_id: int) -> HttpResponse:
    found = get_object_or_404(request.club.players, pk=player_id)
    form = EditPlayerForm(request.POST or None, initial=model_to_dict(found))
    if form.is_valid():
        with reporting_to(form):
            save_player(request.club, request.account, found, **form.cleaned_data)
            messages.success(request, _("%(name)s is saved.") % {"name": found.name})
            return redirect("players")
    return render(request, "club/player.html", {"form": form, "player": found})
