"""Addresses for the club's people: their public pages, and the director's list."""

from django.urls import URLPattern, path

from tournament.views import clubs
from tournament.views.members import public

site: list[URLPattern] = [
    path("players/", public.find_player, name="find-player"),
    path("players/<int:player_id>/", public.player_page, name="player-page"),
    path("club/players/", clubs.players, name="players"),
    path("club/players/<int:player_id>/", clubs.player, name="player"),
]
event: list[URLPattern] = []
