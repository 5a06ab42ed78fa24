"""Restoring an event from its archive."""

from django.utils.translation import gettext as _

from tournament.actions.journal import Edit, Refused
from tournament.actions.roll import Roll
from tournament.formats.found import ArchiveFile


def restore_archive(edit: Edit, found: ArchiveFile, roll: Roll, digest: str) -> None:
    raise Refused(_("This kind of file cannot be read."))
