"""An event with its scores, and what the public may see of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from scoring import Outcome, Place, Scores, Status, Total, Traveler, rank, score_pairs
from scoring.fields import merged
from tournament.formats.stored import Json, dump_session_scores, load_session_scores
from tournament.models import Event
from tournament.queries.cache import remember
from tournament.queries.events import load_record
from tournament.queries.sessions import in_session, session_count
from tournament.records import ContestantRecord, EventRecord, EventStatus, LineRecord, Ranking


@dataclass(frozen=True, slots=True)
class Standing:
    pair: ContestantRecord
    # None until the pair has a score; an ineligible pair never has a place.
    place: Place | None
    total: Total | None


@dataclass(frozen=True, slots=True)
class Progress:
    lines_in: int
    lines: int
    # Rounds count as done from the first onwards; `rounds` is 0 where they are unknown.
    rounds_done: int
    rounds: int

    @property
    def is_complete(self) -> bool:
        return self.lines_in == self.lines


@dataclass(frozen=True)
class ScoredEvent:
    record: EventRecord
    scores: Scores
    progress: Progress
    hidden_boards: frozenset[int] = frozenset()
    rankings_hidden: bool = False

    @cached_property
    def rankings(self) -> dict[Ranking, list[Standing]]:
        """One list for each winner, best first. Pairs without a place come last."""
        rankings = {}
        totals = self.scores.totals
        for ranking in Ranking:
            pairs = {pair.key: pair for pair in self.record.entrants if pair.ranking is ranking}
            places = rank({k: totals[k].total for k in pairs if k in totals and pairs[k].eligible})
            order = [*places, *(key for key in pairs if key not in places)]
            if order:
                rankings[ranking] = [
                    Standing(pairs[k], places.get(k), totals.get(k)) for k in order
                ]
        return rankings

    @cached_property
    def standings(self) -> dict[int, Standing]:
        return {row.pair.key: row for rows in self.rankings.values() for row in rows}

    def for_public(self, live_rankings: bool) -> "ScoredEvent":
        """A copy with nothing of the boards that someone has yet to play, so none can leak."""
        awaited = (line for line in self.record.lines if line.outcome.status.is_awaited)
        return self.without(frozenset(line.board for line in awaited), live_rankings)

    def without(self, hidden: frozenset[int], live_rankings: bool) -> "ScoredEvent":
        record, scores = self.record, self.scores
        if record.status is EventStatus.FINAL or not hidden:
            return self
        gone = {line.key for line in record.lines if line.board in hidden}
        ns, ew = (
            {k: p for k, p in side.items() if k not in gone} for side in (scores.ns, scores.ew)
        )
        return ScoredEvent(
            _blanked(record, lambda line: line.key in gone),
            Scores(ns, ew, scores.totals if live_rankings else {}),
            self.progress,
            hidden,
            rankings_hidden=not live_rankings,
        )


def score_event(record: EventRecord, published: Scores | None = None) -> ScoredEvent:
    scores = published or merged(_score_field(record, labels) for labels in record.fields)
    return ScoredEvent(record, scores, _progress(record))


def _score_field(record: EventRecord, sections: set[str]) -> Scores:
    travelers = [
        Traveler(record.boards[number].vulnerability, [x for x in lines if x.section in sections])
        for number, lines in record.travelers.items()
    ]
    return score_pairs(travelers, record.method, record.rules, record.penalties)


def scored_event(event: Event, *, staff: bool) -> ScoredEvent:
    """One stored session as staff or the public see it. Final scores are the published ones."""
    number = event.session_number or session_count(event)
    session = in_session(event, number)
    if not staff:
        live = event.club.live_rankings
        return remember(
            session, ("public", number), lambda: scored_event(session, staff=True).for_public(live)
        )

    def score() -> ScoredEvent:
        if event.status != EventStatus.FINAL:
            return score_event(load_record(session))
        published = load_session_scores(event.publications.latest("pk").scores, number)
        return score_event(load_record(session), published)

    return remember(session, ("staff", number), score)


def scored_sessions(event: Event, *, staff: bool) -> list[ScoredEvent]:
    numbers = range(1, session_count(event) + 1)
    return [scored_event(in_session(event, number), staff=staff) for number in numbers]


def scores_to_publish(event: Event) -> Json:
    return dump_session_scores([scored.scores for scored in scored_sessions(event, staff=True)])


def places_by_round(event: Event) -> list[dict[int, Standing]]:
    """The standings as they were after each round that is done."""

    def after(record: EventRecord, round_: int) -> dict[int, Standing]:
        return score_event(_blanked(record, lambda line: (line.round or 0) > round_)).standings

    scored = scored_event(event, staff=True)
    rounds = range(1, scored.progress.rounds_done + 1)
    return remember(event, "places", lambda: [after(scored.record, round_) for round_ in rounds])


def _blanked(record: EventRecord, is_blanked: Callable[[LineRecord], bool]) -> EventRecord:
    lines = [
        replace(line, outcome=Outcome(), lead="", version="")
        if line.outcome.status.is_scheduled and is_blanked(line)
        else line
        for line in record.lines
    ]
    return replace(record, lines=lines)


def _progress(record: EventRecord) -> Progress:
    lines = record.scheduled
    blank = [line for line in lines if line.outcome.status is Status.BLANK]
    rounds = max(line.round or 0 for line in lines) if all(line.round for line in lines) else 0
    done = min((line.round or 0 for line in blank), default=rounds + 1) - 1 if rounds else 0
    return Progress(len(lines) - len(blank), len(lines), done, rounds)
