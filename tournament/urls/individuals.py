"""Addresses for individuals."""

from django.urls import path

from tournament.views import individuals

site = [
    path("events/new/individual/", individuals.new_individual, name="new-individual"),
    path("events/new/individual/preview/", individuals.preview, name="individual-preview"),
]
