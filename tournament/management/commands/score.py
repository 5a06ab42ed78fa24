from typing import Any

from django.utils.translation import gettext as _

from tournament.management.files import FileCommand


class Command(FileCommand):
    help = _("Score a file from its raw travelers, and store nothing.")
    takes_club = False

    def handle(self, *args: Any, **options: Any) -> None:
        self.print_events([scored for _found, scored in self.read(options)])
