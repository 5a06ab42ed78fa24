"""Addresses for reading files: on the site, and under an event."""

from django.urls import URLPattern, path

from tournament.views import imports

site: list[URLPattern] = [path("events/import/progress/", imports.progress, name="import-progress")]
event: list[URLPattern] = []
