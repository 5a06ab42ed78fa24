"""Addresses for rulings, repairs, the history and making results final."""

from django.urls import path

from tournament.views.repairs import closing, history, repairing

event = [
    path("repairs/<slug:slug>/", repairing.repair, name="repair"),
    path("history/", history.history, name="history"),
    path("history/<int:change_id>/undo/", history.toggle, name="undo"),
    path("set-aside/", history.set_aside, name="set-aside"),
    path("check/", closing.check, name="check"),
    path("publish/", closing.publish, name="publish"),
    path("reopen/", closing.reopen, name="reopen"),
    path("void/", closing.void, name="void"),
    path("corrections/", closing.corrections_page, name="corrections"),
]
