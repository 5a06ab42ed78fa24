"""Erasing a person. Their seats stay, so no score or place changes."""

from contextlib import suppress

from django.contrib.auth.models import User
from django.db import OperationalError, connection
from django.utils import translation
from django.utils.translation import gettext as _

from tournament.actions.journal import Refused, change
from tournament.models import Club, Player
from tournament.queries.members.traces import Traces, blank_player


def stand_in(club: Club) -> str:
    """What an erased player is called. It is stored, so it is in the club's language."""
    with translation.override(club.language):
        return _("Former player")


def erase_player(player: Player, user: User | None) -> None:
    """For good: the journal is rewritten too, and keeps nothing to undo it with."""
    with change(player.club, user, "erase_player", undoable=False) as edit:
        player.refresh_from_db()
        if not player.has_page:
            raise Refused(_("That player has been merged or erased already."))
        name = stand_in(edit.club)
        traces = Traces(player, name)
        for trace in list(traces):
            edit.set(trace.row, **trace.values)
        for each in traces.selves:
            edit.set(each, **blank_player(name))
        edit.refresh(edit.club.events.all())
    _rewrite_the_file()


def _rewrite_the_file() -> None:
    """SQLite keeps old rows in its free pages and its log. A busy or full disk leaves them."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with suppress(OperationalError), connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
