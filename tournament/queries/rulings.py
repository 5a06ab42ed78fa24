"""What the director has added to a pairs event besides its lines."""

from collections import defaultdict
from fractions import Fraction

from scoring import Unit
from tournament.models import Adjustment, Event, Member
from tournament.records import PenaltyRecord, PlayerRecord


def load_penalties(event: Event, **where: object) -> list[PenaltyRecord]:
    rows = Adjustment.objects.filter(stage__event=event, **where).order_by("pk")
    return [
        PenaltyRecord(row.contestant_id, Fraction(row.amount), Unit(row.unit), row.pk, row.reason)
        for row in rows.exclude(kind=Adjustment.Kind.CARRY_OVER)
    ]


def load_substitutes(
    event: Event, **where: object
) -> dict[int, tuple[tuple[int, PlayerRecord], ...]]:
    """By contestant. One with none gives an empty tuple."""
    members = Member.objects.filter(contestant__event=event, round__isnull=False, **where)
    found: dict[int, tuple[tuple[int, PlayerRecord], ...]] = defaultdict(tuple)
    columns = ("contestant_id", "round__number", "player__name", "position")
    for key, round_, name, position in members.order_by("round__number").values_list(*columns):
        found[key] += ((round_, PlayerRecord(name, position=position)),)
    return found
