"""Addresses for individuals: on the site, and under an event."""

from django.urls import URLPattern, path

from tournament.views import individuals

site = [path("events/new/individual/", individuals.new_individual, name="new-individual")]
event: list[URLPattern] = []
