from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from tournament.management.base import PrintingCommand, stored_event, whole_number
from tournament.queries.scored import scored_any
from tournament.records import MOST_SESSIONS
from tournament.reports.kinds import KINDS


class Command(PrintingCommand):
    help = _("Print one of a stored event's reports.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("event", metavar="EVENT_ID", type=whole_number(0, 2**63 - 1))
        parser.add_argument("kind", metavar="KIND", choices=KINDS, help="%(choices)s")
        parser.add_argument(
            "--session",
            metavar="N",
            type=whole_number(1, MOST_SESSIONS),
            help=_("one session of several"),
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        club = self.open_database()
        event = stored_event(club, options["event"], options["session"])
        self.print_event(scored_any(event, staff=True), options["kind"], club.paper)
