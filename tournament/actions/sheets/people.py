"""Finds a sheet's people among the club's players. Unlike a results file, a sheet can be mended,
so whatever is in doubt is a fault.
"""

from collections import Counter
from collections.abc import Sequence

from scoring.errors import gettext_noop
from tournament.actions.journal import Edit
from tournament.actions.roll import Roll
from tournament.actions.sheets.loading import Loaded
from tournament.formats.messages import Message, at, refuse
from tournament.formats.sheet.rows import Row, faults_of
from tournament.models import Player
from tournament.records import PlayerRecord, fold, number_key

_TWICE = gettext_noop(
    "%(name)s is also in row %(row)s. If they are two people, give each a number."
)


class SheetPeople:
    """By federation number, then by member number, then by name."""

    def __init__(self, edit: Edit, problems: list[Message], loaded: Loaded) -> None:
        self._notes = loaded.notes
        self._club, self._roll, self._problems = edit.club, Roll(edit), problems
        players = edit.club.players.exclude(kind=Player.Kind.MADE_UP)
        # The member number of someone who has left may be given out again.
        self._members = {number_key(p.member_number): p for p in players if p.listed}
        self._members.pop("", None)
        self._rows: dict[object, Row] = {}

    def find(self, people: Sequence[tuple[Row, PlayerRecord]]) -> dict[int, Player]:
        """By index, for all but the faulty. Newcomers are not saved."""
        found, unknown = {}, []
        for index, (row, person) in enumerate(people):
            with faults_of(row, self._problems):
                self._check_once(row, person)
                if player := self._by_number(person):
                    found[index] = self._claim(row, person, player)
                else:
                    unknown.append(index)
        names = Counter(fold(people[index][1].name) for index in unknown)
        spoken_for = {player.pk for player in found.values()}
        for index in unknown:
            row, person = people[index]
            with faults_of(row, self._problems):
                found[index] = self._by_name(person, spoken_for, names[fold(person.name)])
        return found

    def _check_once(self, row: Row, person: PlayerRecord) -> None:
        numbers = {"federation": person.federation_number, "member": person.member_number}
        for kind, number in numbers.items():
            if number and (earlier := self._earlier((kind, number_key(number)), row)):
                template = gettext_noop("Number %(number)s is also in row %(row)s.")
                raise refuse(template, number=number, row=earlier.number)
        if not any(numbers.values()) and (earlier := self._earlier(fold(person.name), row)):
            raise refuse(_TWICE, name=person.name, row=earlier.number)

    def _earlier(self, identity: object, row: Row) -> Row | None:
        earlier = self._rows.get(identity)
        self._rows.setdefault(identity, row)
        return earlier

    def _claim(self, row: Row, person: PlayerRecord, player: Player) -> Player:
        if earlier := self._earlier(player.pk, row):
            raise refuse(_TWICE, name=player.name, row=earlier.number)
        if person.name and fold(person.name) != player.search_name:
            template = gettext_noop("%(theirs)s is taken for %(ours)s, who has the same number.")
            self._notes.append(
                at(row.place, Message(template, theirs=person.name, ours=player.name))
            )
        return player

    def _by_number(self, person: PlayerRecord) -> Player | None:
        holder = self._roll.holder(person)
        member = self._members.get(number_key(person.member_number))
        if member and not holder and member.federation_number and person.federation_number:
            template = gettext_noop(
                "Member %(member)s is %(name)s, whose federation number is %(number)s."
            )
            details = {"member": member.member_number, "number": member.federation_number}
            raise refuse(template, name=member.name, **details)
        player = holder or member
        if not person.name:
            meant = player
        elif holder:
            meant = self._roll.match(person)
        else:
            meant = member if member and member.search_name == fold(person.name) else None
        for owner, number in ((holder, person.federation_number), (member, person.member_number)):
            if owner and owner != meant:
                template = gettext_noop(
                    "Number %(number)s belongs to %(name)s. Correct the row, "
                    "or change that player on the Players page first."
                )
                raise refuse(template, number=number, name=owner.name)
        return player

    def _by_name(self, person: PlayerRecord, spoken_for: set[int], claimants: int) -> Player:
        if not person.name:
            template = gettext_noop("Nobody has number %(number)s. Give the name too.")
            raise refuse(template, number=person.federation_number or person.member_number)
        namesakes = [
            player
            for player in self._roll.namesakes(person)
            if player.pk not in spoken_for and not _has_other_number(player, person)
        ]
        namesakes = [player for player in namesakes if player.listed] or namesakes
        if len(namesakes) > 1:
            template = gettext_noop(
                "The club has several players called %(name)s. Give a number that tells which."
            )
            raise refuse(template, name=person.name)
        if namesakes and claimants > 1:
            template = gettext_noop(
                "Several rows could be the club's %(name)s. "
                "Give that player their number on the Players page first."
            )
            raise refuse(template, name=person.name)
        if namesakes:
            return namesakes[0]
        return Player(
            club=self._club,
            name=person.name,
            search_name=fold(person.name),
            member_number=person.member_number,
            federation_number=person.federation_number,
        )


def _has_other_number(player: Player, person: PlayerRecord) -> bool:
    ours, theirs = number_key(player.member_number), number_key(person.member_number)
    return bool(ours and theirs and ours != theirs)
