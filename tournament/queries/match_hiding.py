"""Takes some boards out of a match event: their lines, and the scores that would give them away."""

from collections.abc import Mapping, Set
from dataclasses import replace

from scoring import Outcome
from tournament.match_records import MatchEventRecord, MatchRecord, MatchResult, Segment
from tournament.queries.matches.segments import SegmentScore


def same_deals(record: MatchEventRecord, boards: Set[int], unseated: Set[int]) -> set[int]:
    """The boards with the same deals as `boards`, or as a round that is still `unseated`.

    Groups, ties that start apart and repaired matches can have their own rows for one deal.
    """
    stage = record.stage
    deals = {
        line.board: (case, record.boards[line.board].number)
        for match in (stage.fixtures if boards or unseated else ())
        for case in [stage.dealt_from(match)]
        # Extra boards are dealt for one tie alone.
        for segment in match.segments[: stage.conditions.segments]
        for line in segment.lines
    }
    wanted = {deals[board] for board in boards if board in deals}
    wanted |= {(stage.case_of(r), n) for r in unseated for n in stage.conditions.boards_of(r)}
    return {board for board, deal in deals.items() if deal in wanted}


class Hiding:
    def __init__(
        self,
        record: MatchEventRecord,
        segments: Mapping[int, SegmentScore],
        boards: frozenset[int],
        keep_totals: bool,
    ) -> None:
        self._record, self._scores, self._boards = record, segments, boards
        matches = [match for _stage, match in record.matches.values()]
        self._touched = {
            segment.key
            for match in matches
            for segment in match.segments
            if any(line.board in boards for line in segment.lines)
        }
        # The total of an unfinished segment may be that of a single board.
        self._gone = {k for k in self._touched if not (keep_totals and segments[k].complete)}
        self._partial = {m.key for m in matches if any(s.key in self._gone for s in m.segments)}
        # A bye or a forfeit may earn an average, which the hidden scores are part of.
        averaged = {match.key for match in matches if match.is_bye or match.absent}
        self.withheld = frozenset(() if keep_totals else self._partial | averaged)

    def record(self) -> MatchEventRecord:
        stages = [
            replace(stage, matches=[self._match(match) for match in stage.matches])
            for stage in self._record.stages
        ]
        return replace(self._record, stages=stages)

    def segments(self) -> dict[int, SegmentScore]:
        def shown(score: SegmentScore) -> SegmentScore:
            boards = {key: board for key, board in score.boards.items() if key not in self._boards}
            return replace(score, boards=boards)

        return {
            key: SegmentScore() if key in self._gone else shown(score)
            for key, score in self._scores.items()
        }

    def results(self, results: Mapping[int, MatchResult]) -> dict[int, MatchResult]:
        def shown(key: int, result: MatchResult) -> MatchResult:
            if key not in self.withheld:
                return replace(result, figures=None) if key in self._partial else result
            walkover = result.winner if self._record.matches[key][1].absent else None
            return MatchResult(started=result.started, complete=result.complete, winner=walkover)

        return {key: shown(key, result) for key, result in results.items()}

    def _match(self, match: MatchRecord) -> MatchRecord:
        return replace(match, segments=[self._segment(segment) for segment in match.segments])

    def _segment(self, segment: Segment) -> Segment:
        if segment.key not in self._touched:
            return segment
        lines = [
            replace(line, outcome=Outcome(), lead="", version="")
            if line.board in self._boards
            else line
            for line in segment.lines
        ]
        reported = None if segment.key in self._gone else segment.reported
        return replace(segment, lines=lines, reported=reported)
