"""A teams or Swiss event with its scores, and what the public may see of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import inf

from scoring import Place
from tournament.formats.stored_matches import StageScores, load_stage_scores
from tournament.match_records import (
    Basis,
    Format,
    MatchEventRecord,
    MatchRecord,
    MatchResult,
    Row,
    StageRecord,
)
from tournament.models import Event
from tournament.queries.cache import remember
from tournament.queries.match_hiding import Hiding, same_deals
from tournament.queries.matches.brackets import Followed, Sides, follow, knockout_table
from tournament.queries.matches.leagues import score_league
from tournament.queries.matches.loading import load_matches
from tournament.queries.matches.results import MatchState, match_state
from tournament.queries.matches.segments import SegmentScore, score_segments
from tournament.queries.matches.undrawn import undrawn_matches
from tournament.queries.standings import Progress
from tournament.records import EventStatus


@dataclass(frozen=True)
class ScoredMatches:
    record: MatchEventRecord
    # In the order of the record's stages.
    stages: Sequence[StageScores]
    segments: Mapping[int, SegmentScore]
    hidden_boards: frozenset[int] = frozenset()
    rankings_hidden: bool = False
    # The matches whose scores are kept from the reader, though they may be complete.
    withheld: frozenset[int] = frozenset()

    @cached_property
    def _results(self) -> dict[int, MatchResult]:
        return {key: result for stage in self.stages for key, result in stage.results.items()}

    def result(self, match: MatchRecord) -> MatchResult:
        return self._results.get(match.key, MatchResult())

    def tables(self, stage: StageRecord) -> Mapping[str, Sequence[Row]]:
        return self.stages[stage.number - 1].tables

    @cached_property
    def brackets(self) -> dict[int, Followed]:
        """By stage number."""
        return {
            stage.number: follow(stage, scores.results)
            for stage, scores in zip(self.record.stages, self.stages, strict=True)
            if stage.conditions.format is Format.KNOCKOUT
        }

    def sides(self, stage: StageRecord, match: MatchRecord) -> Sides:
        """Who plays, or in a knockout who is due to, as far as is known."""
        if match.bracket is None:
            return match.home, match.away
        return self.brackets[stage.number].sides.get(match.key, (None, None))

    def needed(self, stage: StageRecord) -> list[MatchRecord]:
        """The stage's matches, drafts included, without a replay that proved needless."""
        followed = self.brackets.get(stage.number)
        return [match for match in stage.matches if not followed or match.key in followed.sides]

    def is_level(self, match: MatchRecord) -> bool:
        """Whether a knockout tie has ended with no winner."""
        result = self.result(match)
        is_known = result.complete and match.key not in self.withheld
        return match.bracket is not None and is_known and result.winner is None

    def is_decided(self, match: MatchRecord) -> bool:
        return self.result(match).complete and not self.is_level(match)

    @cached_property
    def awaited(self) -> list[MatchRecord]:
        """The released matches of the stage in play that have no result yet."""
        stage = self.record.stage
        return [
            m for m in self.needed(stage) if m.round in stage.released and not self.is_decided(m)
        ]

    @cached_property
    def progress(self) -> Progress:
        stage = self.record.stage
        matches = [m for m in self.needed(stage) if m.round in stage.released and not m.is_bye]
        rounds = max([stage.conditions.rounds, *(match.last_round for match in matches)])
        # A long triangle does not hold up its first round.
        done = min(
            [
                stage.last_released,
                *((m.last_round if m.triangle else m.round) - 1 for m in self.awaited),
            ]
        )
        finished, total = len(matches) - len(self.awaited), len(matches) + undrawn_matches(stage)
        return Progress(finished, total, done if finished else 0, rounds)

    @cached_property
    def overall(self) -> list[Row]:
        """Everyone once: those who got furthest first, each with the row of their last stage.

        Equal groups are interleaved.
        """
        standing: dict[int, tuple[tuple[int, int, int], int, Row]] = {}
        boards: Counter[int] = Counter()
        for stage in self.record.stages:
            by_rank = stage.conditions.groups_by_rank
            for group, rows in enumerate(self.tables(stage).values()):
                for position, row in enumerate(rows):
                    level = (-stage.number, group * by_rank, row.place.number if row.place else 0)
                    boards[row.key] += row.boards
                    standing.pop(row.key, None)
                    standing[row.key] = (level, position, replace(row, boards=boards[row.key]))
        ordered = sorted(standing.values(), key=lambda item: item[:2])
        sharing = Counter(level for level, _, _ in ordered)
        first: dict[tuple[int, int, int], Place] = {}
        for number, (level, _, _) in enumerate(ordered, 1):
            first.setdefault(level, Place(number, sharing[level] > 1))
        return [replace(row, place=row.place and first[level]) for level, _, row in ordered]

    def boards_to_come(self, entry: int | None = None) -> frozenset[int]:
        """The boards that this entry has yet to play; or that anyone has."""
        if self.record.status is EventStatus.FINAL:
            return frozenset()
        matches = [match for match in self.awaited if entry is None or self._may_play(entry, match)]
        boards = frozenset(
            line.board
            for match in matches
            for segment in match.segments
            for line in (() if self.segments[segment.key].complete else segment.lines)
            if line.outcome.status.is_awaited
        )
        unseated = {match.round for match in matches if match.bracket and not match.lines}
        return boards | same_deals(self.record, boards, unseated | self.record.stage.undrawn_rounds)

    def _may_play(self, entry: int, match: MatchRecord) -> bool:
        """Whether the entry is in this match, or may yet get through to this tie."""
        sides = self.sides(self.record.stage, match)
        return entry in (*match.keys, *sides) or any(
            self._may_play(entry, self.record.matches[feeder.tie][1])
            for side, feeder in zip(sides, match.feeders, strict=True)
            if side is None and feeder is not None
        )

    def for_public(self, live_rankings: bool) -> "ScoredMatches":
        """A copy without drafts, and with nothing of the boards that someone has yet to play."""
        shown = self.without(self.boards_to_come(), live_rankings)
        stages = [replace(stage, matches=stage.fixtures) for stage in shown.record.stages]
        shown = replace(shown, record=replace(shown.record, stages=stages))
        is_over = self.record.status is EventStatus.FINAL or self.progress.is_complete
        return shown if live_rankings or is_over else shown._unranked()

    def without(self, hidden: frozenset[int], live_rankings: bool) -> "ScoredMatches":
        """With live rankings, a finished match keeps its totals even so: they are the ranking."""
        if not hidden:
            return self
        hiding = Hiding(self.record, self.segments, hidden, live_rankings)
        stages = [replace(stage, results=hiding.results(stage.results)) for stage in self.stages]
        shown = ScoredMatches(
            hiding.record(), stages, hiding.segments(), hidden, withheld=hiding.withheld
        )
        return shown if live_rankings else shown._unranked()

    def _unranked(self) -> "ScoredMatches":
        stages = [replace(stage, tables={}) for stage in self.stages]
        return replace(self, stages=stages, rankings_hidden=True)


def score_matches(
    record: MatchEventRecord, published: Sequence[StageScores] | None = None
) -> ScoredMatches:
    segments = {k: s for stage in record.stages for k, s in score_segments(record, stage).items()}
    stages = published or [_score_stage(stage, segments) for stage in record.stages]
    return ScoredMatches(record, stages, segments)


def _states(stage: StageRecord, segments: Mapping[int, SegmentScore]) -> dict[int, MatchState]:
    return {match.key: match_state(stage, match, segments) for match in stage.fixtures}


def _score_stage(
    stage: StageRecord, segments: Mapping[int, SegmentScore], *, closing: bool = False
) -> StageScores:
    states = _states(stage, segments)
    if stage.conditions.format is Format.KNOCKOUT:
        results = {key: state.result for key, state in states.items()}
        return StageScores(results, {"A": knockout_table(stage, results)})
    counted = [match for match in stage.fixtures if states[match.key].result.complete]
    return score_league(stage, states, counted, closing=closing)


def closing_scores(scored: ScoredMatches) -> list[StageScores]:
    """The scores with their ties broken, even if the event stops short."""
    return [_score_stage(stage, scored.segments, closing=True) for stage in scored.record.stages]


def seeding(scored: ScoredMatches, stages: int | None = None) -> list[Row]:
    """The order in which entries would go on from the first `stages` stages, or from them all."""
    record = replace(scored.record, stages=scored.record.stages[:stages])
    closed = replace(scored, record=record)
    closed = replace(closed, stages=closing_scores(closed))
    last = record.stage
    if last.conditions.groups_by_rank:
        return closed.overall
    # Row by row across the groups, ties or not, so that each winner meets another's runner-up.
    positions = {r.key: i for rows in closed.tables(last).values() for i, r in enumerate(rows)}
    groups = {key: entrant.group for key, entrant in last.entrants.items() if key in positions}
    return sorted(closed.overall, key=lambda r: (positions.get(r.key, inf), groups.get(r.key, "")))


def totals_for_draw(scored: ScoredMatches, basis: Basis) -> dict[int, Fraction]:
    """On a provisional score, unfinished matches count as they stand, or as level."""
    stage = scored.record.stage
    tables = scored.tables(stage)
    if basis is not Basis.CURRENT:
        last = stage.last_released - (basis is Basis.ROUND_OLD)
        counted = [match for match in stage.fixtures if match.last_round <= last]
        tables = score_league(stage, _states(stage, scored.segments), counted).tables
    return {row.key: row.total for rows in tables.values() for row in rows}


def scored_matches(event: Event, *, staff: bool) -> ScoredMatches:
    """The stored event as staff or the public see it. Final scores are the published ones."""
    if not staff:
        live = event.live_rankings
        return remember(event, "public", lambda: scored_matches(event, staff=True).for_public(live))

    def score() -> ScoredMatches:
        final = event.status == EventStatus.FINAL
        published = load_stage_scores(event.publications.latest("pk").scores) if final else None
        return score_matches(load_matches(event), published)

    return remember(event, "staff", score)
