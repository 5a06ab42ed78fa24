from django.conf import settings
from django.db import models
from django.utils import timezone

from tournament.models.clubs import Club
from tournament.models.events import Event

# Raise it when a migration changes what a journaled column means. Older changes cannot be undone.
SCHEMA_VERSION = 1


class Publication(models.Model):
    """An immutable copy of final scores, so that an upgrade cannot rewrite history."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="publications")
    made = models.DateTimeField(default=timezone.now)
    scores = models.JSONField()
    # Each contestant's place and figure, for the next publication to compare itself with.
    places = models.JSONField(default=list)
    # The journal up to here is what the scores were made from.
    last_change = models.ForeignKey("Change", models.PROTECT, related_name="+")
    reason = models.TextField(blank=True)


class Change(models.Model):
    """One action in the journal. Changes to the club itself have no event."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="changes")
    event = models.ForeignKey(Event, models.PROTECT, null=True, blank=True, related_name="changes")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    made = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=40)
    reason = models.TextField(blank=True)
    key = models.CharField(max_length=64, blank=True)
    schema_version = models.PositiveSmallIntegerField(default=SCHEMA_VERSION)
    # [{"model", "id", "before", "after"}]; null for a change that cannot be undone.
    edits = models.JSONField(null=True, blank=True)
    # What the action answered, for a request that is sent again.
    answer = models.JSONField(default=dict, blank=True)

    class Meta:
        indexes = [models.Index(fields=["event", "id"], name="changes_in_order")]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "key"], condition=~models.Q(key=""), name="one_change_per_request"
            )
        ]
