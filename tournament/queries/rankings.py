"""Ranking lists: of a section, a session, a stage or a whole event."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from scoring import Place, Total, rank
from tournament.records import ContestantRecord, EventRecord, Ranking, Tier


@dataclass(frozen=True, slots=True)
class Standing:
    pair: ContestantRecord
    # None until the pair has a score; an ineligible pair never has a place.
    place: Place | None
    total: Total | None


# One list for each winner, best first. Pairs without a place come last.
Rankings = dict[Ranking, list[Standing]]


@dataclass(frozen=True, slots=True)
class SessionList:
    number: int
    date: date | None
    rankings: Rankings


@dataclass(frozen=True, slots=True)
class StageList:
    tier: Tier
    sessions: Sequence[int]
    rankings: Rankings
    # By contestant: the formula's and the director's, added together.
    carry_overs: Mapping[int, Fraction]
    # Those who missed one of its sessions.
    absent: Collection[int]


@dataclass(frozen=True, slots=True)
class Series:
    """An event's sessions and carry-overs added up. Pairs have the numbers they entered with."""

    sessions: Sequence[SessionList]
    # Best first.
    stages: Sequence[StageList]
    rankings: Rankings
    labels: Mapping[int, str]
    # Whether some board of an earlier session is still to be played.
    awaits_earlier: bool
    # The earlier sessions' contestants and penalties, without their lines.
    earlier: Sequence[EventRecord] = ()


def ranked(
    pairs: Collection[ContestantRecord], totals: Mapping[int, Total], unplaced: Collection[int] = ()
) -> Rankings:
    rankings = {}
    for ranking in Ranking:
        listed = {pair.key: pair for pair in pairs if pair.ranking is ranking}
        placed = (k for k in listed if k in totals and listed[k].eligible and k not in unplaced)
        places = rank({key: totals[key].total for key in placed})
        if order := [*places, *(key for key in listed if key not in places)]:
            rankings[ranking] = [Standing(listed[k], places.get(k), totals.get(k)) for k in order]
    return rankings


def stacked(tiers: Iterable[Rankings]) -> Rankings:
    """Lists one below another, as a final stands above its consolation. The places run on."""
    rankings: Rankings = {}
    for tier in tiers:
        for ranking, rows in tier.items():
            above = rankings.setdefault(ranking, [])
            start = sum(row.pair.eligible and bool(row.place or not row.total) for row in above)
            above += [
                replace(row, place=Place(row.place.number + start, row.place.tied))
                if row.place and start
                else row
                for row in rows
            ]
    return rankings


def by_contestant(rankings: Rankings) -> dict[int, Standing]:
    return {row.pair.key: row for rows in rankings.values() for row in rows}
