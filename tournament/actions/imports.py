"""Storing an event that was read from a file."""

import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from tournament.actions.journal import Edit, change
from tournament.actions.storing import store_event, store_session
from tournament.models import Club, Event, Member, Player
from tournament.queries.clubs import events_of
from tournament.queries.standings import score_event
from tournament.records import EventRecord, EventStatus, PlayerRecord, fold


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
        roll = _Roll(edit)
        if events_of(edit.club).filter(name=record.name, sessions__date=record.date).exists():
            roll.notes.append(
                _("Another event has this name and date. Void it if this replaces it.")
            )
        pairs = store_event(edit, record, import_digest=digest)
        for session in later:
            pairs = store_session(edit, session, pairs)
        named = {key: pair for session in sessions for key, pair in session.contestants.items()}
        seated = [
            (pairs[key], person.position, roll.player_for(person))
            for key, pair in named.items()
            for person in pair.players
        ]
        edit.add_all(roll.newcomers)
        edit.add_all(Member(contestant=c, position=position, player=p) for c, position, p in seated)
    return Imported(edit.event, roll.notes)


def _could_be_one_person(one: str, other: str) -> bool:
    """A mistyped number must not give one player's results to another."""
    words, other_words = (re.findall(r"\w+", name) for name in (one, other))
    return words[-1:] == other_words[-1:] or set(words) == set(other_words)


class _Roll:
    """Matches a file's people to the club's players: by federation number, then by name."""

    def __init__(self, edit: Edit) -> None:
        self._club = edit.club
        self._by_number: dict[str, Player] = {}
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        self._seated: set[int] = set()
        self.newcomers: list[Player] = []
        self.notes: list[str] = []
        players = list(edit.club.players.exclude(kind=Player.Kind.MADE_UP))
        self._member_numbers = {player.member_number for player in players}
        for player in players:
            self._by_name[player.search_name].append(player)
            if player.federation_number:
                self._by_number[player.federation_number.lstrip("0")] = player

    def player_for(self, person: PlayerRecord) -> Player:
        player = self._match(person)
        if player is None or player.pk in self._seated:
            return self._newcomer(person)
        self._seated.add(player.pk)
        return player

    def _match(self, person: PlayerRecord) -> Player | None:
        if player := self._by_number.get(person.federation_number.lstrip("0")):
            names = {"theirs": person.name, "ours": player.name}
            if _could_be_one_person(player.search_name, fold(person.name)):
                if player.search_name != fold(person.name):
                    note = _(
                        "%(theirs)s is stored as %(ours)s, who has the same federation number."
                    )
                    self.notes.append(note % names)
                return player
            note = _("%(theirs)s has the federation number of %(ours)s, and is kept apart.")
            self.notes.append(note % names)
        # Two people can share a name, and different numbers prove that they do.
        namesakes = [
            player
            for player in self._by_name[fold(person.name)]
            if not (player.federation_number and person.federation_number)
        ]
        return namesakes[0] if len(namesakes) == 1 else None

    def _newcomer(self, person: PlayerRecord) -> Player:
        # Another club's file may use a member number that is taken here.
        number = "" if person.member_number in self._member_numbers else person.member_number
        self._member_numbers.add(number)
        is_taken = person.federation_number.lstrip("0") in self._by_number
        player = Player(
            club=self._club,
            name=person.name,
            search_name=fold(person.name),
            member_number=number,
            federation_number="" if is_taken else person.federation_number,
        )
        self.newcomers.append(player)
        return player
