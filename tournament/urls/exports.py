"""Addresses for writing files: on the site, and under an event."""

from django.urls import URLPattern, path

from tournament.views import exports

site: list[URLPattern] = []
event: list[URLPattern] = [
    path("export/", exports.export_page, name="export"),
    path("export/<slug:format_>/", exports.download, name="export-file"),
]
