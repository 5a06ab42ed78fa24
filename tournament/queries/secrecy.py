"""What each reader may see of an event, so that nothing helps a player with a board to come."""

from dataclasses import dataclass

from django.contrib.auth.models import User

from tournament.models import Board, Event, Result
from tournament.queries.cache import remember
from tournament.queries.matches.standings import ScoredMatches
from tournament.queries.scored import Scored, scored_any
from tournament.queries.sessions import in_session, session_count
from tournament.queries.standings import ScoredEvent
from tournament.records import EventStatus


@dataclass(frozen=True, slots=True)
class Sight:
    """Whose eyes a page is for. It belongs in the name of whatever is remembered for them."""

    staff: bool
    # The contestant that a member of staff is playing as.
    playing: int | None = None

    @property
    def sees_all(self) -> bool:
        return self.staff and self.playing is None


PUBLIC = Sight(staff=False)


def staff_sight(event: Event, user: User) -> Sight:
    playing = event.playing_staff.filter(user=user).values_list("contestant_key", flat=True)
    return Sight(staff=True, playing=playing.first())


def seen_by(event: Event, sight: Sight) -> Scored:
    """The scored event, with nothing left in it that this reader may not see."""
    live = event.live_rankings
    return remember(
        event, ("seen", sight), lambda: as_seen(scored_any(event, staff=True), sight, live)
    )


def as_seen(scored: Scored, sight: Sight, live_rankings: bool) -> Scored:
    """Staff who are playing learn no more than the public does of the boards they have to come."""
    if not sight.staff:
        return scored.for_public(live_rankings)
    if sight.playing is None:
        return scored
    return scored.without(_boards_to_come(scored, sight.playing), live_rankings)


def _boards_to_come(scored: Scored, key: int) -> frozenset[int]:
    if isinstance(scored, ScoredMatches):
        return scored.boards_to_come(key)
    own = (line for line in scored.record.lines if key in (*line.ns, *line.ew))
    return frozenset(line.board for line in own if line.outcome.status.is_awaited)


def rounds_in_the_open(scored: ScoredEvent) -> int:
    """How many rounds, from the first, hold no hidden board.

    A place after any later round tells how a pair did on boards that others have yet to play.
    """
    hidden = (x.round or 1 for x in scored.record.scheduled if x.board in scored.hidden_boards)
    return 0 if scored.rankings_hidden else min(hidden, default=scored.progress.rounds + 1) - 1


def secret_boards(event: Event, sight: Sight) -> frozenset[int]:
    """The `Board` rows whose deals and results this reader may not see.

    A board that is on no traveler is among them, as it may yet be played.
    """
    if sight.sees_all or event.status == EventStatus.FINAL:
        return frozenset()

    def find() -> frozenset[int]:
        boards = set(Board.objects.filter(session__event=event).values_list("pk", flat=True))
        lines = dict(
            Result.objects.filter(board__session__event=event).values_list("pk", "board_id")
        )
        numbers = range(1, session_count(event) + 1)
        open_lines = [
            line
            for scored in (seen_by(in_session(event, number), sight) for number in numbers)
            for line in scored.record.lines
            if line.outcome.status.is_scheduled and line.board not in scored.hidden_boards
        ]
        return frozenset(boards - {lines.get(line.key) for line in open_lines})

    return remember(event, ("secret boards", sight), find)
