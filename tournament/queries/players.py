"""Finding the club's players."""

from django.db.models import Q, QuerySet

from tournament.models import Club, Member, Player
from tournament.records import fold


def search_players(club: Club, text: str = "") -> QuerySet[Player]:
    """Everyone but the made-up players of practice events that have been put away."""
    players = club.players.exclude(kind=Player.Kind.MADE_UP, listed=False)
    if text := fold(text):
        by_number = Q(member_number__iexact=text) | Q(federation_number__iexact=text)
        players = players.filter(by_number | Q(search_name__contains=text))
    return players.order_by("search_name", "pk")


def players_called(club: Club, text: str) -> list[Player]:
    """The listed players with exactly this member number, federation number or name."""
    listed, text = club.players.filter(listed=True), fold(text)
    for column in ("member_number__iexact", "federation_number__iexact", "search_name"):
        if players := list(listed.filter(**{column: text})):
            return players
    return []


def type_ahead(club: Club) -> list[dict[str, object]]:
    """What the names page searches. It is sent whole, so typing never waits for the server."""
    columns = ("id", "name", "search_name", "member_number", "federation_number")
    return [dict(row) for row in search_players(club).filter(listed=True).values(*columns)]


def seated_players(event_id: int) -> dict[tuple[int, int], Player]:
    """The event's players, by contestant and position."""
    members = Member.objects.filter(contestant__event=event_id, round=None).select_related("player")
    return {(member.contestant_id, member.position): member.player for member in members}


def squads(event_id: int) -> dict[int, list[Player]]:
    """Each contestant's players, in the order of their positions."""
    players: dict[int, list[Player]] = {}
    for (key, _position), player in sorted(seated_players(event_id).items()):
        players.setdefault(key, []).append(player)
    return players
