"""Finds a pushed event's players among the hosted club's, so that ladders and pages add up."""

import hashlib
from collections.abc import Iterable, Mapping

from tournament.actions.journal import Edit
from tournament.actions.members.erasing import erase_player
from tournament.actions.roll import Roll
from tournament.formats.archive import Row
from tournament.models import Player
from tournament.models.pushing import PushedPlayer
from tournament.queries.members.references import is_referred_to
from tournament.records import PlayerRecord, fold, tidy

_NUMBERS = ("member_number", "federation_number")
_DETAILS = ("name", "kind", "listed", *_NUMBERS)


def place_players(edit: Edit, origin: str, rows: Mapping[str, Row]) -> dict[int, int]:
    """`rows` are by uid. Gives each player's key here, by their key on the laptop."""
    links = {link.uid: link for link in PushedPlayer.objects.filter(club=edit.club)}
    players = edit.club.players.in_bulk()
    # A laptop whose data was moved here has the same players, under the same uids.
    keys = {player.uid: player.pk for player in players.values()}
    keys |= {uid: link.player_key for uid, link in links.items()}
    found = {uid: _survivor(players, key) for uid, key in keys.items() if key in players}
    if strangers := {uid: row for uid, row in rows.items() if uid not in found}:
        others = {*rows, *(uid for uid, link in links.items() if link.origin == origin)}
        found |= _match(edit, strangers, {found[uid].pk for uid in others & found.keys()})
    for uid, row in rows.items():
        player, details = found[uid], _details(row)
        if uid in strangers or uid not in links:
            edit.remove_all(PushedPlayer.objects.filter(club=edit.club, uid=uid))
            link = PushedPlayer(club=edit.club, uid=uid, origin=origin, details=details)
            link.player_key, link.is_new = player.pk, player.pk not in players
            links[uid] = edit.add(link)
        changed = {c: row[c] for c in details if links[uid].details.get(c) != details[c]}
        _update(edit, player, row, changed)
        edit.set(links[uid], details=details)
    return {row["id"]: found[uid].pk for uid, row in rows.items()}


def _survivor(players: Mapping[int, Player], key: int) -> Player:
    while merged_into := players[key].merged_into_id:
        key = merged_into
    return players[key]


def _details(row: Row) -> dict[str, str]:
    return {c: hashlib.sha256(repr(row[c]).encode()).hexdigest()[:8] for c in _DETAILS}


def _match(edit: Edit, rows: Mapping[str, Row], taken: set[int]) -> dict[str, Player]:
    """As for an imported file, but never to someone whom the laptop knows as another person."""
    real = {uid: row for uid, row in rows.items() if row["kind"] in Player.REAL}
    people = [
        PlayerRecord(tidy(row["name"]), row["federation_number"], row["member_number"])
        for row in real.values()
    ]
    known = set(edit.club.players.values_list("pk", flat=True))
    found = dict(zip(real, Roll(edit, taken).players_for(people), strict=True))
    for uid, row in rows.items():
        if uid not in found:
            nobody = Player(club=edit.club, name=tidy(row["name"]), kind=row["kind"], listed=False)
            found[uid] = edit.add(nobody)
        elif found[uid].pk not in known:
            edit.set(found[uid], kind=row["kind"], listed=row["listed"])
    return found


def _update(edit: Edit, player: Player, row: Row, changed: Row) -> None:
    """Erasure and initials go one way only, so that no older laptop can bring a name back."""
    if player.kind not in Player.REAL:
        return
    if row["kind"] == Player.Kind.ERASED:
        erase_player(player, None)
        return
    others = edit.club.players.filter(listed=True).exclude(pk=player.pk)
    for column in _NUMBERS:
        if changed.get(column) and others.filter(**{column: row[column]}).exists():
            del changed[column]
    if "name" in changed:
        changed |= {"name": tidy(row["name"]), "search_name": fold(row["name"])}
    if row["kind"] not in Player.REAL:
        changed.pop("kind", None)
    if row["initials_only"] and not player.initials_only:
        changed["initials_only"] = True
    if changed:
        edit.set(player, **changed)
        # Initials also stand in for the name in the reasons and teams' names of other events.
        events = edit.club.events.all()
        own = events.filter(contestants__members__player=player)
        edit.refresh(events if player.initials_only else own)


def forget_unseated(edit: Edit, keys: Iterable[int]) -> None:
    """A name that was mistyped or merged on the laptop must not linger here."""
    links = PushedPlayer.objects.filter(club=edit.club)
    made = links.filter(is_new=True, player_key__in=keys).values("player_key")
    for player in edit.club.players.filter(pk__in=made, kind__in=Player.REAL):
        if not (player.is_noted or is_referred_to(player)):
            edit.remove_all(links.filter(player_key=player.pk))
            edit.remove(player)
