from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from tournament.actions.pushing.sending import State, forget, push_all
from tournament.management import base
from tournament.queries.pushing import hosted_sites
from tournament.wording.pushing import STATES


class Command(base.Command):
    help = _("Publish to the club's hosted site now.")

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.HOSTED:
            raise CommandError(_("A hosted site receives events, and never pushes them."))
        if (site := hosted_sites().filter(club=self.open_database()).first()) is None:
            raise CommandError(_("First give the site's address and token: Settings, Publishing."))
        forget(site)
        states = set()
        for event, report in push_all(site):
            states.add(state := report.state_of(event))
            reason = report.reason_for(event)
            print(event.pk, event.name, f"{STATES[state]} {reason}".strip(), sep="\t")
        if states - {State.PUBLISHED}:
            raise CommandError(_("Some events were not published."))
        print(_("%(address)s is up to date.") % {"address": site.address})
