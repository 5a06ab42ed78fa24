"""Storing a teams or Swiss event that was read from a file."""

from django.utils.translation import gettext as _

from tournament.actions.journal import Edit, Refused
from tournament.actions.roll import Roll
from tournament.formats.found import MatchesFile


def store_matches(edit: Edit, found: MatchesFile, roll: Roll, digest: str) -> None:
    raise Refused(_("This kind of file cannot be read."))
