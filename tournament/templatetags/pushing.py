from typing import Any

from django import template

from tournament.models import Event
from tournament.views.pushing.laptop import desk_card

register = template.Library()


@register.inclusion_tag("pushing/desk_card.html", takes_context=True)
def publishing_card(context: dict[str, Any], event: Event) -> dict[str, object]:
    return desk_card(context["request"], event)
