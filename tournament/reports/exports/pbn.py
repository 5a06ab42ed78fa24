from scoring.errors import gettext_noop
from tournament.formats.messages import refuse
from tournament.formats.written import Written
from tournament.models import Event


def write_pbn(event: Event) -> Written:
    raise refuse(gettext_noop("This event cannot be written in that format."))
