"""What `load` and `sheet` share."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tournament.management.base import Command, stored_event, whole_number
from tournament.models import Club, Event
from tournament.records import MOST_SESSIONS


class SheetCommand(Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=("members", "entries", "travelers"))
        parser.add_argument(
            "--event",
            metavar="EVENT_ID",
            type=whole_number(0, 2**63 - 1),
            help=_("for entries and travelers"),
        )
        parser.add_argument(
            "--session",
            metavar="N",
            type=whole_number(1, MOST_SESSIONS),
            help=_("one session of several"),
        )

    def event(self, club: Club, options: dict[str, Any]) -> Event | None:
        """None for members, who belong to the club."""
        if (options["event"] is None) != (options["kind"] == "members"):
            message = _("Entries and travelers need --event, and members take none.")
            raise CommandError(message, returncode=2)
        if options["event"] is None:
            return None
        return stored_event(club, options["event"], options["session"])
