"""An archive of a whole event."""

from scoring.errors import gettext_noop
from tournament.formats.found import ArchiveFile
from tournament.formats.messages import refuse


def read_archive(text: str) -> ArchiveFile:
    raise refuse(gettext_noop("This kind of file cannot be read."))
