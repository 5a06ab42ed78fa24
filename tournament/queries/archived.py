"""An archive's standings, without storing it."""

from scoring.errors import gettext_noop
from tournament.formats.found import ArchiveFile
from tournament.formats.messages import refuse
from tournament.queries.scored import Scored


def score_archive(found: ArchiveFile) -> Scored:
    raise refuse(gettext_noop("This kind of file cannot be read."))
