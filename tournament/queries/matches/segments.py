"""Scores each sitting of a match, from its boards or from the totals that were reported."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from scoring import (
    BoardScore,
    BoardState,
    MatchBoard,
    Method,
    Outcome,
    Scores,
    Status,
    Tally,
    Traveler,
    score_match,
    score_pairs,
)
from tournament.match_records import (
    Absent,
    Figures,
    MatchEventRecord,
    MatchRecord,
    Segment,
    StageRecord,
)


@dataclass(frozen=True, slots=True)
class SegmentScore:
    """`home` and `away` are what counts: the reported totals until every board is in."""

    home: Tally = field(default_factory=Tally)
    away: Tally = field(default_factory=Tally)
    started: bool = False
    complete: bool = False
    # By board key. At Swiss pairs, each side's percentage.
    boards: Mapping[int, BoardScore] = field(default_factory=dict)
    boards_won: Figures = (Fraction(0), Fraction(0))
    # Every board is in, and they do not come to the reported totals.
    differs: bool = False


def score_segments(record: MatchEventRecord, stage: StageRecord) -> dict[int, SegmentScore]:
    if stage.conditions.is_pairs:
        return _swiss_pairs(record, stage)
    return {
        segment.key: _teams(record, stage, match, segment)
        for match in stage.fixtures
        for segment in match.segments
    }


def _teams(
    record: MatchEventRecord, stage: StageRecord, match: MatchRecord, segment: Segment
) -> SegmentScore:
    boards: Mapping[int, BoardScore] = {}
    score = None
    if any(line.outcome.status is not Status.BLANK for line in segment.lines):
        tables: dict[int, tuple[list[Outcome], list[Outcome]]] = defaultdict(lambda: ([], []))
        for line in segment.lines:
            tables[line.board][record.entry_of(line.ns) != match.home].append(line.outcome)
        played = [
            MatchBoard(record.boards[key].vulnerability, *ways) for key, ways in tables.items()
        ]
        knockout = match.bracket is not None
        score = score_match(played, stage.conditions.method, record.rules, knockout=knockout)
        boards = dict(zip(tables, score.boards, strict=True))
    if score is not None and (score.complete or segment.reported is None):
        won = (score.home_boards_won, score.away_boards_won)
        differs = segment.reported not in (None, (score.home.won, score.away.won))
        return SegmentScore(score.home, score.away, True, score.complete, boards, won, differs)
    if segment.reported is None:
        return SegmentScore()
    home, away = segment.reported
    return SegmentScore(Tally(home, away), Tally(away, home), True, True, boards)


def _swiss_pairs(record: MatchEventRecord, stage: StageRecord) -> dict[int, SegmentScore]:
    """Each round is matchpointed across the field. A tally is matchpoints won and dropped."""
    rounds = defaultdict(list)
    for match in stage.fixtures:
        rounds[match.round].append(match)
    segments: dict[int, SegmentScore] = {}
    for matches in rounds.values():
        scores = round_matchpoints(record, matches)
        segments |= {match.key: _pairs_match(match, scores) for match in matches}
    return segments


def round_matchpoints(record: MatchEventRecord, matches: list[MatchRecord]) -> Scores:
    """`matches` are all those of one round of Swiss pairs."""
    travelers = defaultdict(list)
    for match in matches:
        for line in match.lines if match.absent is Absent.NOBODY else ():
            travelers[line.board].append(line)
    if not any(len(lines) > 1 for lines in travelers.values()):
        return Scores({}, {}, {})
    boards = [Traveler(record.boards[key].vulnerability, x) for key, x in travelers.items()]
    return score_pairs(boards, Method.MATCHPOINTS, record.rules)


def _pairs_match(match: MatchRecord, scores: Scores) -> SegmentScore:
    tallies, boards, lead = [Tally(), Tally()], {}, []
    for line in match.lines:
        percentages = []
        for side, key in enumerate(match.keys):
            points = (scores.ns if key in line.ns else scores.ew).get(line.key)
            percentages.append(points.percentage if points else None)
            if points and points.top:
                dropped = points.top - points.value
                tallies[side] = Tally(
                    tallies[side].won + points.value, tallies[side].lost + dropped
                )
        home, away = percentages
        if home is not None and away is not None:
            lead.append((home > away) - (home < away))
        state = BoardState.AWAITED if line.outcome.status.is_awaited else BoardState.SCORED
        boards[line.board] = BoardScore(state, home, away)
    return SegmentScore(
        tallies[0],
        tallies[1],
        started=any(line.outcome.status is not Status.BLANK for line in match.lines),
        complete=bool(boards) and all(b.state is BoardState.SCORED for b in boards.values()),
        boards=boards,
        boards_won=(Fraction(len(lead) + sum(lead), 2), Fraction(len(lead) - sum(lead), 2)),
    )
