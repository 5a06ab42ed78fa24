"""Finds the people in a file among the club's players."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from tournament.actions.journal import Edit
from tournament.models import Member, Player
from tournament.records import PlayerRecord, fold, number_key


class Roll:
    """Matches by federation number, then by name. `notes` says where that was in doubt."""

    def __init__(self, edit: Edit, others: Iterable[int] = ()) -> None:
        """`others` are players who are known to be none of these people."""
        self._edit = edit
        self._by_number: dict[str, Player] = {}
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        self._seated = set(others)
        self.notes: list[str] = []
        players = list(edit.club.players.filter(kind__in=Player.REAL).order_by("pk"))
        self._member_numbers = {player.member_number for player in players}
        for player in players:
            self._by_name[player.search_name].append(player)
            if number := _number(player):
                self._by_number[number] = player

    def players_for(self, people: Iterable[PlayerRecord]) -> list[Player]:
        """A stored player for each, in order. Nobody is given out twice."""
        return [player for (player,) in self.players_of([[person] for person in people])]

    def players_of(self, groups: Sequence[Sequence[PlayerRecord]]) -> list[list[Player]]:
        """The same for pairs or teams, where a usual partner can tell two namesakes apart."""
        seats = {(g, i): person for g, group in enumerate(groups) for i, person in enumerate(group)}
        found: dict[tuple[int, int], Player] = {}
        # Numbers first, so that a namesake without one cannot take a numbered player's record.
        for seat, person in seats.items():
            if (player := self._numbered(person)) and player.pk not in self._seated:
                found[seat] = self._seat(player, person)
        newcomers = []
        for (g, i), person in seats.items():
            if (g, i) in found:
                continue
            if player := self._named(person, [*groups[g][:i], *groups[g][i + 1 :]]):
                found[g, i] = self._seat(player, person)
            else:
                found[g, i] = self._newcomer(person)
                newcomers.append(found[g, i])
        self._edit.add_all(newcomers)
        return [[found[g, i] for i in range(len(group))] for g, group in enumerate(groups)]

    def match(self, person: PlayerRecord) -> Player | None:
        """The one player that this can be, if any. Nothing is stored."""
        return self._numbered(person) or self._named(person, [])

    def holder(self, person: PlayerRecord) -> Player | None:
        """Whoever has the person's federation number."""
        return self._by_number.get(_number(person))

    def namesakes(self, person: PlayerRecord) -> list[Player]:
        """Those of that name, unless different numbers prove them to be other people."""
        players = self._by_name[fold(person.name)]
        return [player for player in players if not (_number(player) and _number(person))]

    def _numbered(self, person: PlayerRecord) -> Player | None:
        player = self.holder(person)
        if player is None or player.search_name == fold(person.name):
            return player
        names = {"theirs": person.name, "ours": player.name}
        if _could_be_one_person(player.search_name, fold(person.name)):
            note = _("%(theirs)s is stored as %(ours)s, who has the same federation number.")
            self.notes.append(note % names)
            return player
        note = _("%(theirs)s has the federation number of %(ours)s, and is kept apart.")
        self.notes.append(note % names)
        return None

    def _named(self, person: PlayerRecord, partners: Sequence[PlayerRecord]) -> Player | None:
        namesakes = self.namesakes(person)
        free = [player for player in namesakes if player.pk not in self._seated]
        if len(free) < 2:
            return free[0] if free else None
        for player in free:
            if person.member_number and player.member_number == person.member_number:
                return player
        names = [fold(partner.name) for partner in partners]
        together = Member.objects.filter(
            player__in=free, contestant__members__player__search_name__in=names
        )
        if len(usual := set(together.values_list("player_id", flat=True))) == 1:
            return next(player for player in free if player.pk in usual)
        note = _("Several players are called %(name)s, and the file does not say which this is.")
        self.notes.append(note % {"name": person.name})
        return None

    def _seat(self, player: Player, person: PlayerRecord) -> Player:
        self._seated.add(player.pk)
        if _number(person) and not _number(player) and _number(person) not in self._by_number:
            self._edit.set(player, federation_number=person.federation_number)
            self._by_number[_number(person)] = player
        return player

    def _newcomer(self, person: PlayerRecord) -> Player:
        # Another club's file may use a member number that is taken here.
        number = "" if person.member_number in self._member_numbers else person.member_number
        self._member_numbers.add(number)
        player = Player(
            club=self._edit.club,
            name=person.name,
            search_name=fold(person.name),
            member_number=number,
        )
        if _number(person) and self._by_number.setdefault(_number(person), player) is player:
            player.federation_number = person.federation_number
        return player


def _number(person: Player | PlayerRecord) -> str:
    return number_key(person.federation_number)


def _could_be_one_person(one: str, other: str) -> bool:
    """A mistyped number must not give one player's results to another."""
    words, other_words = (re.findall(r"\w+", name) for name in (one, other))
    letters, other_letters = "".join(words), "".join(other_words)
    if letters == other_letters or set(words) == set(other_words):
        return True
    is_in_another_script = bool(re.search("[a-z]", one)) != bool(re.search("[a-z]", other))
    has_new_surname = words[:1] == other_words[:1] and (letters + other_letters).isalpha()
    return is_in_another_script or has_new_surname or words[-1:] == other_words[-1:]
