"""An event with its scores, and what the public may see of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from scoring import Outcome, Points, Scores, Status, score_pairs
from scoring.fields import levelled, merged
from scoring.lazy import Lazy
from tournament.formats.stored import Json, dump_session_scores, load_session_scores
from tournament.models import Event
from tournament.queries.cache import remember
from tournament.queries.events import load_record
from tournament.queries.rankings import Rankings, Series, Standing, by_contestant, ranked, stacked
from tournament.queries.sessions import in_session, session_count
from tournament.records import EventRecord, EventStatus, LineRecord, Tier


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
    # The whole event, where it is more than this session and no one session was asked for.
    series: Series | None = None

    @cached_property
    def tiers(self) -> dict[Tier, Rankings]:
        """Fields that are scored apart are factored to one scale, except a final's two tiers."""
        totals = self.scores.totals
        return {
            tier: ranked(pairs, levelled({p.key: totals[p.key] for p in pairs if p.key in totals}))
            for tier in Tier
            if (pairs := self.record.entrants_in(tier))
        }

    @cached_property
    def rankings(self) -> Rankings:
        return stacked(self.tiers.values())

    @cached_property
    def section_rankings(self) -> dict[str, Rankings]:
        entrants = self.record.entrants
        return {
            label: ranked([pair for pair in entrants if pair.section == label], self.scores.totals)
            for label in self.record.sections
        }

    @cached_property
    def standings(self) -> dict[int, Standing]:
        return by_contestant(self.rankings)

    @property
    def overall(self) -> Rankings:
        """The event's result, over all its sessions."""
        return self.series.rankings if self.series else self.rankings

    def for_public(self, live_rankings: bool) -> "ScoredEvent":
        """A copy with nothing of the boards that someone has yet to play, so none can leak."""
        awaited = (line for line in self.record.lines if line.outcome.status.is_awaited)
        return self.without(frozenset(line.board for line in awaited), live_rankings)

    def without(self, hidden: frozenset[int], live_rankings: bool) -> "ScoredEvent":
        record, scores = self.record, self.scores
        is_awaited = hidden or (self.series and self.series.awaits_earlier)
        if record.status is EventStatus.FINAL or not is_awaited:
            return self

        def in_the_open(side: Mapping[int, Points]) -> dict[int, Points]:
            shown = (line.key for line in record.lines if line.board not in hidden)
            return {key: side[key] for key in shown if key in side}

        ns, ew = (Lazy(partial(in_the_open, side)) for side in (scores.ns, scores.ew))
        own = {
            keys: points for keys, points in scores.own.items() if keys[0] in ns or keys[0] in ew
        }
        return ScoredEvent(
            _blanked(record, lambda line: line.board in hidden),
            Scores(ns, ew, scores.totals if live_rankings else {}, own),
            self.progress,
            hidden,
            rankings_hidden=not live_rankings,
            series=self.series if live_rankings else None,
        )


def score_event(record: EventRecord, published: Scores | None = None) -> ScoredEvent:
    scores = published or merged(
        score_pairs([*travelers.values()], record.method, record.rules, record.penalties)
        for travelers in record.fields.values()
    )
    return ScoredEvent(record, scores, _progress(record))


def scored_event(event: Event, *, staff: bool) -> ScoredEvent:
    """One stored session as staff or the public see it. Final scores are the published ones."""
    number = event.session_number or session_count(event)
    session = in_session(event, number)
    if not staff:
        live = event.live_rankings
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
    blank = Outcome()
    lines = [
        LineRecord(
            line.key,
            line.ns,
            line.ew,
            blank,
            section=line.section,
            board=line.board,
            round=line.round,
            table=line.table,
            room=line.room,
        )
        if is_blanked(line) and line.outcome.status.is_scheduled
        else line
        for line in record.lines
    ]
    return replace(record, lines=lines)


def _progress(record: EventRecord) -> Progress:
    lines = record.scheduled
    status = Status.BLANK
    blank = [line.round or 0 for line in lines if line.outcome.status is status]
    numbers = {line.round or 0 for line in lines}
    rounds = 0 if 0 in numbers else max(numbers)
    done = min(blank, default=rounds + 1) - 1 if rounds else 0
    return Progress(len(lines) - len(blank), len(lines), done, rounds)
