from scoring.errors import gettext_noop
from tournament.formats.messages import refuse
from tournament.formats.usebio_writing import Heading
from tournament.formats.written import Written
from tournament.queries.matches.standings import ScoredMatches


def write_matches(scored: ScoredMatches, heading: Heading) -> Written:
    raise refuse(gettext_noop("This event cannot be written in that format."))
