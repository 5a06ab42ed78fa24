"""Which events a ladder holds, what each result is worth on it, and its standings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from django.db.models import F

from scoring import Place
from scoring.ladders import Rung, Worth, counting, place_points
from scoring.ladders import ladder as climb
from scoring.rating import HUNDRED
from tournament.models import Club
from tournament.models.ladders import Ladder, LadderTable
from tournament.queries.clubs import events_of
from tournament.queries.season.result_lists import ListedEvent, Placing, digest, placings_of
from tournament.records import fold

# One player's key, or two partners' in ascending order.
Entrant = tuple[int, ...]


class Standings(NamedTuple):
    ladder: Ladder
    events: Sequence[ListedEvent]
    # As `table_of` stores them. Most pages show few, so each becomes a `Rung` only when asked for.
    rows: Sequence[Sequence[int]]

    def rungs(self, player: int | None = None) -> list[Rung[Entrant]]:
        """Best first, with those who have yet to qualify last. Or only those with this player."""
        return [
            Rung(tuple(players), Place(n, bool(tied)) if n else None, Fraction(top, bottom), played)
            for n, tied, top, bottom, played, *players in self.rows
            if player is None or player in players
        ]


class Showing(NamedTuple):
    """One of an entrant's results."""

    event: ListedEvent
    placing: Placing
    worth: Fraction
    counts: bool


def ladders_of(club: Club) -> list[Ladder]:
    """Those that are still running first, and then the latest to end."""
    return list(club.ladders.order_by(F("last_date").desc(nulls_first=True), "-pk"))


def on_offer(ladder: Ladder, club: Club) -> list[ListedEvent]:
    """What the director may tick or untick, newest first, finished or not."""
    rows = events_of(club).filter(practice=False).values_list("pk", "name", "date")  # type: ignore[misc]
    events = [ListedEvent(key, name, date, "") for key, name, date in rows]
    return events if ladder.by_hand else _fitting(ladder, events)


def is_ticked(ladder: Ladder, event: ListedEvent) -> bool:
    return event.key in ladder.ticked if ladder.by_hand else event.key not in ladder.unticked


def chosen(ladder: Ladder, events: Sequence[ListedEvent]) -> list[ListedEvent]:
    """Of the `events`, which are oldest first."""
    marked = set(ladder.ticked if ladder.by_hand else ladder.unticked)
    if ladder.by_hand:
        own = [event for event in events if event.key in marked]
    else:
        own = [event for event in _fitting(ladder, events) if event.key not in marked]
    return own[-ladder.latest :] if ladder.latest else own


def _fitting(ladder: Ladder, events: Sequence[ListedEvent]) -> list[ListedEvent]:
    first, last, weekdays = ladder.first_date, ladder.last_date, ladder.weekdays
    if first or last or weekdays:
        events = [
            event
            for event in events
            if (day := event.date)
            and (first or day) <= day <= (last or day)
            and (not weekdays or day.weekday() in weekdays)
        ]
    if words := fold(ladder.name_contains):
        names = {name for name in {event.name for event in events} if words in fold(name)}
        events = [event for event in events if event.name in names]
    return list(events)


def stamp_of(ladder: Ladder, events: Sequence[ListedEvent]) -> str:
    kind = (ladder.partnerships, ladder.on_handicap, ladder.points)
    return digest(kind, ladder.terms, [event.stamp for event in events])


def table_of(
    ladder: Ladder, events: Sequence[ListedEvent], placings: Mapping[int, Sequence[Placing]]
) -> LadderTable:
    results: dict[Entrant, list[Worth]] = defaultdict(list)
    for event in events:
        for placing, worth in _worths(ladder, placings[event.key]):
            if ladder.partnerships:
                results[tuple(placing.players)].append(worth)
            else:
                for player in placing.players:
                    results[player,].append(worth)
    rows = []
    for entrant, place, score, played in climb(results, ladder.terms):
        placed = (place.number, int(place.tied)) if place else (0, 0)
        rows.append([*placed, score.numerator, score.denominator * HUNDRED, played, *entrant])
    return LadderTable(ladder=ladder, stamp=stamp_of(ladder, events), rows=rows)


def _worths(ladder: Ladder, placings: Sequence[Placing]) -> Iterator[tuple[Placing, Worth]]:
    """In hundredths, for the results of one event that the ladder can use."""
    if ladder.on_handicap:
        placings = [
            each._replace(place=place, sharing=each.handicap_sharing, score=each.handicap_score)
            for each in placings
            if (place := each.handicap_place)
        ]
    if ladder.partnerships:
        placings = [each for each in placings if len(each.players) == 2]
    if not ladder.by_points:
        return ((each, each.score) for each in placings if each.score is not None)
    return (
        (each, place_points(ladder.points, each.place, each.sharing, each.field, HUNDRED))
        for each in placings
    )


def showings(standings: Standings, entrant: Entrant) -> list[Showing]:
    """Oldest first."""
    ladder, placings = standings.ladder, placings_of(event.key for event in standings.events)
    wanted = set(entrant)
    found = [
        (event, placing, worth)
        for event in standings.events
        if (own := [each for each in placings[event.key] if wanted.issubset(each.players)])
        for placing, worth in _worths(ladder, own)
    ]
    counted = counting([worth for _, _, worth in found], ladder.terms)
    return [
        Showing(event, placing, Fraction(worth, HUNDRED), index in counted)
        for index, (event, placing, worth) in enumerate(found)
    ]
