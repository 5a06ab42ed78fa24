"""Players who are shown by their initials.

An event is loaded with the initials in place of the name, so no page or report has to remember.
"""

from collections.abc import Callable

from django.db.models import Q

from tournament.models import Player
from tournament.names import in_public, initials, is_distinctive, replacing
from tournament.records import PlayerRecord, fold

Veil = Callable[[str], str]
RECORD_COLUMNS = ("name", "initials_only", "federation_number", "member_number")


def player_record(player: Player, position: int) -> PlayerRecord:
    return record_in(position, *(getattr(player, column) for column in RECORD_COLUMNS))


def record_in(
    position: int, name: str, initials_only: bool, federation_number: str, member_number: str
) -> PlayerRecord:
    """From a player's RECORD_COLUMNS, since a large field has too many to load as models."""
    shown, full_name = in_public(name, initials_only), name if initials_only else ""
    return PlayerRecord(shown, federation_number, member_number, position, full_name=full_name)


def veil_of(club_id: int) -> Veil:
    """Puts initials for their names in what people have typed, such as a team's name or a reason.

    A name of one word, such as May, is replaced only where it is the whole text.
    """
    # A merged duplicate's spelling goes by the wish of the player who was kept.
    wished = Q(initials_only=True, merged_into=None) | Q(merged_into__initials_only=True)
    veiled = Player.objects.filter(wished, club=club_id)
    if not (names := list(veiled.values_list("name", flat=True))):
        return str
    whole = {fold(name): name for name in names}
    within = replacing({name: initials(name) for name in names if is_distinctive(name)})
    return lambda text: initials(whole[fold(text)]) if fold(text) in whole else within(text)
