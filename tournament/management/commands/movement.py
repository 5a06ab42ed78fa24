from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from movements import offers
from tournament.management.base import PrintingCommand
from tournament.reports.builders.offers import movement_list
from tournament.reports.documents import movements_document


class Command(PrintingCommand):
    help = _("List every movement on offer, the recommended one first.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--pairs", metavar="N", type=int, required=True)
        parser.add_argument("--rounds", metavar="R", type=int, required=True)
        parser.add_argument("--boards-per-round", metavar="B", type=int)
        parser.add_argument("--winners", type=int, choices=(1, 2))
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        found = offers(
            options["pairs"], options["rounds"], options["boards_per_round"], options["winners"]
        )
        self.print_report(movement_list(found), movements_document(found))
