"""Where everyone stands, in a form that can be compared before and after a change."""

from dataclasses import dataclass

from scoring import to_decimal
from tournament.queries.rankings import by_contestant
from tournament.queries.scored import Scored
from tournament.queries.standings import ScoredEvent
from tournament.wording.matches import entry_name
from tournament.wording.results import pair_name


@dataclass(frozen=True, slots=True)
class Placing:
    """As it is printed. Empty where there is none."""

    place: str = ""
    figure: str = ""


@dataclass(frozen=True, slots=True)
class Move:
    key: int
    before: Placing
    after: Placing


def placings(scored: Scored) -> dict[int, Placing]:
    """By contestant, best first."""
    if not isinstance(scored, ScoredEvent):
        return {
            row.key: Placing(str(row.place or ""), f"{to_decimal(row.total)}")
            for row in scored.overall
        }
    found = {}
    for key, row in by_contestant(scored.overall).items():
        figure = ""
        if row.total is not None:
            percentage = row.total.percentage
            figure = (
                f"{to_decimal(row.total.total)}"
                if percentage is None
                else f"{to_decimal(percentage)}%"
            )
        found[key] = Placing(str(row.place or ""), figure)
    return found


def moves(before: dict[int, Placing], after: dict[int, Placing]) -> list[Move]:
    """Everyone whose place or figure differs, in the order of the new standings."""
    every = (Move(k, before.get(k, Placing()), after.get(k, Placing())) for k in after | before)
    return [move for move in every if move.before != move.after]


def names(scored: Scored) -> dict[int, str]:
    """Each contestant as the room knows it: "3. Ann Lee & Bo Chen", or "Pair 3"."""
    if not isinstance(scored, ScoredEvent):
        record = scored.record
        return {
            key: f"{entry.number}. {entry_name(record, key)}"
            for key, entry in record.entries.items()
            if entry.team is None
        }
    session = scored.record
    found = {
        pair.key: f"{session.label(pair.key)}. " * bool(pair.players) + pair_name(session, pair)
        for pair in session.entrants
    }
    for key, row in by_contestant(scored.overall).items():
        found.setdefault(key, " & ".join(p.name for p in row.pair.players) or row.pair.number)
    return found
