from typing import Any

from django.utils.translation import gettext as _

from tournament.actions.imports import import_event
from tournament.management.files import FileCommand
from tournament.queries.series import scored_series


class Command(FileCommand):
    help = _("Store a file's event, and print its standings.")

    def handle(self, *args: Any, **options: Any) -> None:
        sessions = [scored.record for scored in self.read(options)]
        club = self.open_database()
        imported = import_event(club, None, *sessions)
        for note in (*imported.notes, _("It is event %(id)s.") % {"id": imported.event.pk}):
            self.warn(note)
        self.print_event(scored_series(imported.event), paper=club.paper)
