"""Storing an event that was read from a file."""

import hashlib
from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from tournament.actions.journal import change
from tournament.actions.roll import Roll
from tournament.actions.storing import store_event, store_session
from tournament.models import Club, Event, Member
from tournament.queries.clubs import events_of
from tournament.queries.standings import score_event
from tournament.records import EventRecord, EventStatus


@dataclass(frozen=True, slots=True)
class Imported:
    event: Event
    notes: list[str]


def import_event(club: Club, user: User | None, *sessions: EventRecord) -> Imported:
    """All or nothing. The same event, read the same way, is stored only once.

    Several `sessions` come from `join_sessions`.
    """
    record, *later = sessions
    for session in sessions:
        score_event(session)  # Refuses an event that could never be scored.
    digest = hashlib.sha256(repr([replace(s, club="") for s in sessions]).encode()).hexdigest()
    with change(club, user, "import_event", undoable=False) as edit:
        same = edit.club.events.filter(import_digest=digest).exclude(status=EventStatus.VOID)
        if earlier := same.first():
            return Imported(earlier, [_("This file was imported before, so nothing was added.")])
        roll = Roll(edit)
        if events_of(edit.club).filter(name=record.name, sessions__date=record.date).exists():
            roll.notes.append(
                _("Another event has this name and date. Void it if this replaces it.")
            )
        pairs = store_event(edit, record, import_digest=digest)
        for session in later:
            pairs = store_session(edit, session, pairs)
        named = {key: pair for session in sessions for key, pair in session.contestants.items()}
        seated = [(pairs[key], person) for key, pair in named.items() for person in pair.players]
        players = roll.players_for(person for _pair, person in seated)
        edit.add_all(
            Member(contestant=pair, position=person.position, player=player)
            for (pair, person), player in zip(seated, players, strict=True)
        )
    return Imported(edit.event, roll.notes)
