"""The club's members, from a sheet. It removes nobody, renames nobody and erases no detail."""

from collections import Counter

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from tournament.actions.journal import Edit, change
from tournament.actions.sheets.loading import Altered, Loaded, refuse_if_any
from tournament.actions.sheets.people import SheetPeople
from tournament.formats.messages import Message
from tournament.formats.sheet.people import check_count, read_contact, read_member
from tournament.formats.sheet.rows import Row, faults_of
from tournament.models import Club, Player
from tournament.queries.players import search_players
from tournament.records import PlayerRecord, number_key
from tournament.wording.joining import clauses


def load_members(club: Club, user: User | None, rows: list[Row]) -> Loaded:
    check_count(rows)
    problems: list[Message] = []
    # A row that is repeated, number and all, is one person.
    people: dict[object, tuple[Row, PlayerRecord]] = {}
    for index, row in enumerate(rows):
        with faults_of(row, problems):
            person = read_member(row)
            is_numbered = person.federation_number or person.member_number
            people.setdefault(person if is_numbered else index, (row, person))
    loaded, listed = Loaded(), list(people.values())
    with change(club, user, "load_members") as edit:
        players = SheetPeople(edit, problems, loaded).find(listed)
        refuse_if_any(problems)
        faulty: list[Message] = []
        contacts = [read_contact(row, faulty) for row, _person in listed]
        loaded.notes += faulty
        newcomers = [player for player in players.values() if player.pk is None]
        for index, player in sorted(players.items()):
            if player.pk is None:
                for column, text in contacts[index].items():
                    setattr(player, column, text)
                loaded.changes.append(Altered(player.name, "", _details(player)))
            elif altered := _update(edit, player, listed[index][1], contacts[index]):
                loaded.changes.append(altered)
            else:
                loaded.unchanged += 1
        edit.add_all(newcomers)
        if len(loaded.changes) > len(newcomers):
            edit.refresh(edit.club.events.all())
        loaded.notes += _shared_names(edit.club, newcomers)
    return loaded


def _update(
    edit: Edit, player: Player, person: PlayerRecord, contact: dict[str, str]
) -> Altered | None:
    values: dict[str, object] = {
        column: getattr(person, column)
        for column in ("member_number", "federation_number")
        if number_key(getattr(person, column)) not in ("", number_key(getattr(player, column)))
    }
    values |= {column: text for column, text in contact.items() if text != getattr(player, column)}
    if player.kind == Player.Kind.VISITOR:
        values["kind"] = Player.Kind.MEMBER
    if not values:
        return None
    before = _details(player)
    edit.set(player, **values)
    return Altered(player.name, before, _details(player))


def _details(player: Player) -> str:
    parts = [_("Visitor") if player.kind == Player.Kind.VISITOR else _("Member")]
    if player.member_number:
        parts[0] += f" {player.member_number}"
    if player.federation_number:
        parts.append(_("federation number %(number)s") % {"number": player.federation_number})
    parts += filter(None, (player.email, player.phone))
    return clauses(parts)


def _shared_names(club: Club, newcomers: list[Player]) -> list[str]:
    names = Counter(search_players(club).values_list("search_name", flat=True))
    shared = {player.name: None for player in newcomers if names[player.search_name] > 1}
    text = _("Several players are called %(name)s. Their numbers tell them apart.")
    return [text % {"name": name} for name in shared]
