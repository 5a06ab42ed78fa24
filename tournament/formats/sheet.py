"""Reads a traveler sheet: one row for each board at each table."""

import re
from dataclasses import replace

from scoring import Outcome, ScoringError, Status, read_result
from scoring.errors import gettext_noop
from scoring.notation.spelling import normalise
from tournament.formats.draft import HIGHEST_BOARD, Draft
from tournament.formats.messages import FileError, at, refuse
from tournament.formats.sheet_pairs import SheetPairs
from tournament.formats.sheet_rows import Row, read_rows
from tournament.formats.text import plain_number, read_count, read_lead
from tournament.records import LABEL_LENGTH, LineRecord


def read_sheet(text: str, draft: Draft) -> None:
    rows = read_rows(text, draft.notes)
    pairs = SheetPairs(rows, draft)
    lost_plus = _has_lost_plus_signs(rows)
    for row in rows:
        try:
            if lost_plus and re.fullmatch("[1-6]", plain_number(row["tricks"])):
                template = gettext_noop(
                    "Tricks “%(text)s” may be a total, or overtricks whose + was lost. "
                    "Give the whole column in one form."
                )
                raise refuse(template, text=row["tricks"])
            _read_row(row, pairs, draft)
        except ScoringError as error:
            draft.problems.append(at(row.place, error))
        except FileError as error:
            draft.problems.extend(at(row.place, problem) for problem in error.problems)


def _has_lost_plus_signs(rows: list[Row]) -> bool:
    """A spreadsheet turns +1 into 1, which beside -1 and = no longer means one trick."""
    signs = {plain_number(row["tricks"])[:1] for row in rows}
    return "+" not in signs and not signs.isdisjoint("-=")


def _read_row(row: Row, pairs: SheetPairs, draft: Draft) -> None:
    if row.overflows:
        raise refuse(gettext_noop("The row has more cells than there are headings."))
    board = _count(row, "board", gettext_noop("“%(text)s” is not a board number."))
    if board is None:
        raise refuse(gettext_noop("The board number is missing."))
    outcome = _outcome(row)
    ns, ew = pairs.seated(row)
    was_played = outcome.status in (Status.PLAYED, Status.PASSED_OUT)
    if not (ns and ew if was_played else ns or ew):
        raise refuse(gettext_noop("A pair number is missing."))
    if not (ns and ew) and outcome.ruling is None:
        outcome = Outcome(Status.SIT_OUT)
    lead = read_lead(row["lead"])
    if row["lead"] and not lead:
        template = gettext_noop("The lead “%(text)s” is not a card, and is left out.")
        draft.note(row.place, template, text=row["lead"][:20])
    line = LineRecord(
        0,
        ns,
        ew,
        outcome,
        version=plain_number(row["version"]).casefold()[:LABEL_LENGTH],
        section=draft.contestants[(ns or ew)[0]].section,
        board=board,
        round=_count(row, "round", gettext_noop("“%(text)s” is not a round number.")),
        table=_count(row, "table", gettext_noop("“%(text)s” is not a table number.")),
        lead=lead,
    )
    draft.add_line(row.place, line)


def _count(row: Row, column: str, complaint: str) -> int | None:
    count = read_count(row[column], HIGHEST_BOARD)
    if row[column] and count is None:
        raise refuse(complaint, text=row[column][:20])
    return count


def _outcome(row: Row) -> Outcome:
    """The row's result from whichever columns it fills. They must agree in kind."""
    contract, tricks, result = (plain_number(row[c]) for c in ("contract", "tricks", "result"))
    if re.match("[1-7] ?[^0-9%/]", normalise(contract)):
        if not tricks:
            # People head the tricks column "Result" too.
            tricks, result = result, ""
        contract += f" {row['declarer']} {tricks}"
    outcome = _with_score(read_result(contract), read_result(result))
    return _with_score(outcome, _written_score(row))


def _written_score(row: Row) -> Outcome:
    ns, ew = (plain_number(row[column]) for column in ("ns_score", "ew_score"))
    ns, ew = ("" if text == "-" else text for text in (ns, ew))
    if ns and ew and not all(re.fullmatch("[+-]?[0-9]+", text) for text in (ns, ew)):
        # One award in each column, or the same word in both.
        is_word = ns == ew and ns[0].isalpha() and read_result(ns).ruling is None
        return read_result(ns if is_word else f"{ns}/{ew}")
    for_ns, for_ew = read_result(ns), read_result(ew)
    if for_ew.written is not None:
        for_ew = replace(for_ew, written=-for_ew.written)
    elif for_ew.ruling is not None or for_ew.contract is not None:
        raise refuse(gettext_noop("“%(text)s” belongs in the Result column."), text=ew)
    if for_ns.written and for_ew.written and for_ns != for_ew:
        template = gettext_noop("Both sides have a score: %(ns)s and %(ew)s.")
        raise refuse(template, ns=ns, ew=ew)
    return for_ew if for_ew.written or not ns else for_ns


def _with_score(outcome: Outcome, score: Outcome) -> Outcome:
    if outcome.status is Status.BLANK:
        return score
    if score.status is Status.BLANK or score == outcome:
        return outcome
    if outcome.contract is not None and score.written is not None:
        return replace(outcome, written=score.written)
    raise refuse(gettext_noop("The result and the score say different things."))
