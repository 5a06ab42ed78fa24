"""Finds the people in a file among the club's players."""

import re
from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _

from tournament.actions.journal import Edit
from tournament.models import Player
from tournament.records import PlayerRecord, fold


def _could_be_one_person(one: str, other: str) -> bool:
    """A mistyped number must not give one player's results to another."""
    words, other_words = (re.findall(r"\w+", name) for name in (one, other))
    return words[-1:] == other_words[-1:] or set(words) == set(other_words)


class Roll:
    """Matches a file's people to the club's players: by federation number, then by name."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._club = edit.club
        self._by_number: dict[str, Player] = {}
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        self._seated: set[int] = set()
        self._newcomers: list[Player] = []
        self.notes: list[str] = []
        players = list(edit.club.players.exclude(kind=Player.Kind.MADE_UP))
        self._member_numbers = {player.member_number for player in players}
        for player in players:
            self._by_name[player.search_name].append(player)
            if player.federation_number:
                self._by_number[player.federation_number.lstrip("0")] = player

    def players_for(self, people: Iterable[PlayerRecord]) -> list[Player]:
        """A stored player for each, in order. Nobody is given out twice."""
        self._newcomers = []
        players = [self._player_for(person) for person in people]
        self._edit.add_all(self._newcomers)
        return players

    def _player_for(self, person: PlayerRecord) -> Player:
        player = self.match(person)
        if player is None or player.pk in self._seated:
            return self._newcomer(person)
        self._seated.add(player.pk)
        return player

    def match(self, person: PlayerRecord) -> Player | None:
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
        self._newcomers.append(player)
        return player
