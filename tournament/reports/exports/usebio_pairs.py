from scoring.errors import gettext_noop
from tournament.formats.messages import refuse
from tournament.formats.usebio_writing import Heading
from tournament.formats.written import Written
from tournament.queries.standings import ScoredEvent


def write_pairs(scored: ScoredEvent, heading: Heading) -> Written:
    raise refuse(gettext_noop("This event cannot be written in that format."))
