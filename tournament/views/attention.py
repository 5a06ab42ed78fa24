"""What the desk of any kind of event points out about the room."""

from collections.abc import Iterator

from tournament.models import Event
from tournament.views.hands import attention as hands
from tournament.views.phones import attention as phones
from tournament.views.room import attention as room


def of_the_room(event: Event) -> Iterator[tuple[str, str]]:
    for area in (phones, room, hands):
        yield from area.attention(event)
