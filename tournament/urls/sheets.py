"""Addresses for spreadsheets: on the site, and under an event."""

from django.urls import URLPattern

site: list[URLPattern] = []
event: list[URLPattern] = []
