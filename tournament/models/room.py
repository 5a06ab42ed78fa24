"""The round clock, players' queries, and which of the staff are playing.

Contestants are named by plain keys here, so that nothing in the room can stop a repair from
removing one.
"""

from django.conf import settings
from django.db import models

from tournament.models.events import Event


class PlayingStaff(models.Model):
    """A director or scorer who is playing, and is not shown the boards they have yet to play."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="playing_staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    contestant_key = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="playing_once")]
