"""Whose eyes a page of deals is for, and which set it is about."""

from django.http import Http404

from tournament.models import Event
from tournament.queries.hands.deals import Hands, hands_of
from tournament.queries.hands.sets import BoardSet, board_sets
from tournament.queries.secrecy import PUBLIC, Sight
from tournament.views.access import Visit, sight_of


def sight_of_deals(request: Visit, event: Event) -> Sight:
    """A scorer needs every result but no card, and so sees the deals when the public does."""
    return sight_of(request, event) if request.is_director else PUBLIC


def visible_hands(request: Visit, event: Event) -> Hands:
    return hands_of(event, sight_of_deals(request, event))


def find_set(event: Event, key: str) -> BoardSet:
    if board_set := board_sets(event).get(key):
        return board_set
    raise Http404
