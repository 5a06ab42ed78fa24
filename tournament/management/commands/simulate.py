import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from movements import Kind, offers
from tournament.management.base import PrintingCommand
from tournament.practice.evenings import simulate
from tournament.queries.standings import scored_event


class Command(PrintingCommand):
    help = _("Store a practice event of made-up players and results, and print its standings.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        kinds = ("mitchell", "howell")
        parser.add_argument("kind", metavar="KIND", choices=kinds, help="%(choices)s")
        parser.add_argument("--entries", metavar="N", type=int, required=True)
        parser.add_argument("--rounds", metavar="R", type=int, required=True)
        parser.add_argument("--boards-per-round", metavar="B", type=int)
        parser.add_argument("--played", metavar="K", type=int, help=_("stop after this round"))
        parser.add_argument("--seed", metavar="S", type=int)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        howell, rounds = options["kind"] == "howell", options["rounds"]
        kinds = [kind for kind in Kind if kind.is_howell == howell]
        size, winners = options["boards_per_round"], 1 if howell else 2
        plan = offers(options["entries"], rounds, size, winners, kinds=kinds)[0].movement.plan
        played = rounds if options["played"] is None else options["played"]
        if not 0 <= played <= rounds:
            raise CommandError(_("--played must be from 0 to %(rounds)s.") % {"rounds": rounds})
        seed = secrets.randbelow(10**6) if options["seed"] is None else options["seed"]
        club = self.open_database()
        event = simulate(club, plan, played, seed)
        self.warn(_("It is event %(id)s, from seed %(seed)s.") % {"id": event.pk, "seed": seed})
        self.print_event(scored_event(event, staff=True), paper=club.paper)
