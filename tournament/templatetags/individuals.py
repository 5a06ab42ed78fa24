"""What the desk says of an individual's movement."""

from django import template

from tournament.queries.individuals import individual_room
from tournament.records import EventRecord
from tournament.wording.individuals import (
    individual_announcements,
    individual_name,
    individual_shape,
)
from tournament.wording.joining import commas, stopped

register = template.Library()


@register.simple_tag
def individual_movement(record: EventRecord) -> dict[str, object] | None:
    plan, room = record.individual_plan, individual_room(record)
    if room is None:
        return None
    idle = {r: commas(map(record.label, room.sitting_out(r))) for r in room.rounds}
    return {
        "name": plan and stopped(individual_name(plan), individual_shape(plan)),
        "announcements": individual_announcements(room, record.label),
        "sit_outs": [(round_, players) for round_, players in idle.items() if players],
    }
