"""`serve`, with one more route: an empty Django view to measure polls against."""

import os

import django
from django.http import HttpResponse
from django.urls import get_resolver, path

from tournament.cli import main

os.environ["DJANGO_SETTINGS_MODULE"] = "tournament.settings"
django.setup()
get_resolver().url_patterns.insert(0, path("empty/", lambda request: HttpResponse(status=204)))
main()
