"""Addresses for writing files."""

from django.urls import URLPattern, path

from tournament.views import exports

event: list[URLPattern] = [
    path("export/", exports.export_page, name="export"),
    path("export/<slug:format_>/", exports.download, name="export-file"),
]
