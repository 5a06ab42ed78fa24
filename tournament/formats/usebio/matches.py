"""Reads a USEBIO teams or Swiss event."""

from xml.etree.ElementTree import Element

from scoring.errors import gettext_noop
from tournament.formats.draft import Draft
from tournament.formats.found import MatchesFile
from tournament.formats.messages import refuse


def read_matches(root: Element, event: Element, draft: Draft) -> MatchesFile:
    raise refuse(gettext_noop("This kind of file cannot be read."))
