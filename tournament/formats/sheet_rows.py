"""Finds a traveler sheet's headings, and gives its rows by column."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from scoring.errors import gettext_noop
from tournament.formats.messages import Message, refuse
from tournament.records import fold, tidy

_HEADINGS = {
    "board": "board boardno boardnumber bd 牌号 牌號 副 副号",
    "ns": "ns nspair northsouth 南北",
    "ew": "ew ewpair eastwest 东西 東西",
    "result": "result 结果 結果",
    "contract": "contract 定约 合約",
    "declarer": "declarer by 庄家 莊家 定约人",
    "tricks": "tricks 墩 磴 墩数 磴數",
    "ns_score": "nsscore scorens score 南北得分 南北基本分 南北分數",
    "ew_score": "ewscore scoreew 东西得分 东西基本分 東西得分 東西分數",
    "section": "section 组 組",
    "round": "round 轮 輪 圈 轮次",
    "table": "table 桌 桌号 桌號",
    "lead": "lead 首攻 首引",
    "ns_names": "nsnames namesns 南北姓名",
    "ew_names": "ewnames namesew 东西姓名 東西姓名",
    "version": "version 版本",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split()}
_NEEDED = {"board": "Board", "ns": "NS", "ew": "EW"}
_RESULTS = {"result", "contract", "ns_score", "ew_score"}
_TITLE_ROWS = 50


@dataclass(frozen=True, slots=True)
class Row:
    place: Message
    cells: dict[str, str]
    # Whether the row has something beyond the last heading.
    overflows: bool

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_rows(text: str, notes: list[Message]) -> list[Row]:
    delimiter, heading_number, headings = _find_headings(text)
    columns = [_column(heading) for heading in headings]
    _check_headings(heading_number, headings, notes)
    rows = []
    for number, cells in _numbered(text, delimiter):
        if number > heading_number and any(cells) and not _is_heading(cells):
            named = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
            place = Message(gettext_noop("Row %(number)s"), number=number)
            rows.append(Row(place, named, any(cells[len(columns) :])))
    return rows


def _numbered(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            # An unclosed quote would swallow the rows after it into one name.
            if any(cell.count(delimiter) > 2 and "\n" in cell.strip() for cell in cells):
                raise csv.Error
            # Spreadsheets put an apostrophe before text that looks like a formula.
            yield start, [re.sub(r"^'(?=[-+=@0-9])", "", tidy(cell)) for cell in cells]
            start = reader.line_num + 1
    except csv.Error as error:
        template = gettext_noop("Row %(number)s: a quotation mark is never closed.")
        raise refuse(template, number=start) from error


def _column(heading: str) -> str | None:
    return _COLUMNS.get(re.sub(r"[\W_]", "", fold(heading)))


def _is_heading(cells: list[str]) -> bool:
    return not any(map(str.isdigit, cells)) and _NEEDED.keys() <= set(map(_column, cells))


def _find_headings(text: str) -> tuple[str, int, list[str]]:
    """The delimiter, number and cells of the row that looks most like the headings."""
    lines = [line[:2000] for line in islice(io.StringIO(text, newline=None), _TITLE_ROWS)]
    candidates = [
        (delimiter, number, [tidy(cell) for cell in cells])
        for number, line in enumerate(lines, 1)
        for delimiter in ",;\t|"
        for cells in csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    ]

    def known(candidate: tuple[str, int, list[str]]) -> int:
        return len(set(map(_column, candidate[2])) - {None})

    best = max(candidates, key=known, default=None)
    if best is None or known(best) < 2:
        raise refuse(
            gettext_noop(
                "This is neither a USEBIO file nor a CSV traveler sheet, "
                "which starts with the headings Board, NS, EW and Result."
            )
        )
    return best


def _check_headings(number: int, headings: list[str], notes: list[Message]) -> None:
    columns = [_column(heading) for heading in headings]
    missing = [heading for column, heading in _NEEDED.items() if column not in columns]
    if _RESULTS.isdisjoint(columns):
        missing.append("Result")
    if missing:
        template = gettext_noop("Row %(number)s: the headings lack %(missing)s.")
        raise refuse(template, number=number, missing=", ".join(missing))
    for heading, column in zip(headings, columns, strict=True):
        if column and columns.count(column) > 1:
            template = gettext_noop("Row %(number)s: two columns mean “%(heading)s”.")
            raise refuse(template, number=number, heading=heading)
    if unknown := [heading for heading in headings if heading and not _column(heading)]:
        template = gettext_noop("These columns are not used: %(headings)s.")
        notes.append(Message(template, headings=", ".join(unknown)))
