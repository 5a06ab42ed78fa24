"""Addresses for choosing a movement: on the site, and under an event."""

from django.urls import URLPattern, path

from tournament.views import new_event, seeding

site: list[URLPattern] = [path("events/new/preview/", new_event.preview, name="movement-preview")]
event: list[URLPattern] = [path("seeding/", seeding.seeding, name="seeding")]
