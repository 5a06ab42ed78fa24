from typing import Any

from django.utils.translation import gettext as _

from tournament.management.files import FileCommand
from tournament.queries.series import with_series


class Command(FileCommand):
    help = _("Score a file from its raw travelers, and store nothing.")

    def handle(self, *args: Any, **options: Any) -> None:
        self.print_event(with_series(self.read(options)))
