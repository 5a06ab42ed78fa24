"""The repairs that differ in match play, where a board counts only within its match."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from scoring import Award, BoardState, dealer_of, vulnerability_of
from scoring.outcomes import AVERAGE_MINUS, AVERAGE_PLUS
from tournament.actions.journal import Edit, Refused
from tournament.actions.matches.entries import absent_with, matches_left, matches_of, withdraw_entry
from tournament.actions.matches.rows import as_it_stands, discard_draft, match_rows
from tournament.actions.matches.scores import check_award
from tournament.actions.repairs.lines import Why, awarded, chosen_lines, live_lines, rewrite, void
from tournament.actions.repairs.tables import turn
from tournament.formats.stored import dump_outcome
from tournament.formats.stored_matches import dump_conditions, dump_figures
from tournament.match_records import Format, MatchEventRecord, MatchRecord
from tournament.models import Board, Result, Round, Stage


def turn_room(edit: Edit, keys: Sequence[int], same_way: Award | None) -> bool:
    """Where teammates have then both scored the same way, Law 86 leaves only an award.

    Gives whether one of the boards had an award already.
    """
    record = as_it_stands(edit).record
    had_award = any(
        table.outcome.ruling and not table.outcome.was_played
        for line in chosen_lines(edit, keys)
        for table in live_lines(edit, match=line.match_id, board=line.board_id)
    )
    turn(edit, keys)
    for line in chosen_lines(edit, keys) if same_way else ():
        tables = list(live_lines(edit, match=line.match_id, board=line.board_id))
        north_south = {_entry(record, table.north_id) for table in tables}
        if len(north_south) == 1 and sum(table.outcome.was_played for table in tables) > 1:
            rewrite(edit, line, awarded(same_way, same_way), Why.RULING)
    return had_award


def _entry(record: MatchEventRecord, seat: int | None) -> int:
    assert seat is not None
    return record.entry_of((seat,))


def play_other_boards(edit: Edit, keys: Sequence[int], numbers: Sequence[int]) -> None:
    """Every table of the match played these boards in place of those of the lines `keys`.

    In multiple teams, the two teams cannot play them again: those opponents get average plus.
    """
    record = as_it_stands(edit).record
    own_lines = chosen_lines(edit, keys)
    session = own_lines[0].board.session
    new_set = 1 + session.boards.aggregate(last=Max("set"))["last"]
    for own, number in zip(own_lines, numbers, strict=True):
        if live_lines(edit, match=own.match_id, board__number=number).exists():
            text = _("Board %(number)s is one of this table's own boards for the round.")
            raise Refused(text % {"number": number})
        board = session.boards.filter(set=own.board.set, number=number).first()
        if board is None:
            marked = {"dealer": dealer_of(number), "vulnerability": vulnerability_of(number)}
            board = edit.add(Board(session=session, set=new_set, number=number, **marked))
        teams = {_entry(record, own.north_id), _entry(record, own.east_id)}
        for line in live_lines(edit, board=board):
            _displace(
                edit, line, own, [_entry(record, s) in teams for s in (line.north_id, line.east_id)]
            )
        for line in live_lines(edit, match=own.match_id, board=own.board_id):
            edit.set(line, board_id=board.pk, **dump_outcome(line.outcome))


def _displace(edit: Edit, line: Result, own: Result, have_played: list[bool]) -> None:
    if not any(have_played):
        return
    if line.round and own.round and line.round.number < own.round.number:
        text = _(
            "One of these teams had played board %(number)s before, and its first result stands. "
            "Give this match an average on the board instead."
        )
        raise Refused(text % {"number": line.board.number})
    ns, ew = (None if has_played else AVERAGE_PLUS for has_played in have_played)
    rewrite(edit, line, awarded(ns, ew), Why.REPLAYED)


def leave_matches(edit: Edit, entry: int, *, cancel: bool, points: Fraction | None) -> None:
    """With `cancel` it forfeits what it has played too. `points` go to each opponent."""
    scored = as_it_stands(edit)
    withdraw_entry(edit, entry)
    is_knockout = scored.record.stage.conditions.format is Format.KNOCKOUT
    for match in matches_of(scored, entry) if cancel else matches_left(scored, entry):
        boards = (b for s in match.segments for b in scored.segments[s.key].boards.values())
        is_under_way = any(board.state is BoardState.SCORED for board in boards)
        if is_under_way and not (cancel or is_knockout or match.absent):
            _award_the_rest(edit, scored.record, match, entry)
        else:
            if points is not None and not match.is_bye:
                check_award(scored.record.stage.conditions, match.boards, points)
            given = None if points is None else (points, points)
            absent = absent_with(match, entry).value
            edit.set(match_rows([match]).get(), absent=absent, awarded_vps=dump_figures(given))


def _award_the_rest(edit: Edit, record: MatchEventRecord, match: MatchRecord, gone: int) -> None:
    """The boards already compared stand."""
    for line in live_lines(
        edit, pk__in=[x.key for x in match.lines if x.outcome.status.is_awaited]
    ):
        awards = (AVERAGE_MINUS, AVERAGE_PLUS)
        ns, ew = awards if _entry(record, line.north_id) == gone else awards[::-1]
        rewrite(edit, line, awarded(ns, ew), Why.LEFT)


def stop_matches_after(edit: Edit, round_: int) -> int:
    """Gives the number of matches that are lost although they began by this round."""
    stage = as_it_stands(edit).record.stage
    dropped = [match for match in stage.fixtures if match.last_round > round_]
    discard_draft(edit, stage)
    keys = [match.key for match in dropped]
    lines = live_lines(edit).filter(Q(match__in=keys) | Q(match__segment_of__in=keys))
    void(edit, list(lines), Why.STOPPED)
    edit.set_all(list(match_rows(dropped)), dropped=True)
    later = Round.objects.filter(section__stage=stage.key, number__gt=round_)
    edit.set_all(list(later), status=Round.Status.DRAFT.value)
    conditions = dump_conditions(replace(stage.conditions, rounds=round_))
    edit.set(Stage.objects.get(pk=stage.key), conditions=conditions)
    return sum(match.round <= round_ for match in dropped)
