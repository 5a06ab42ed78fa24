"""Spreadsheets, as CSV or Excel: travelers, entries and members."""

from tournament.formats.sheet.travelers import read_sheet, read_workbook
from tournament.formats.sheet.workbook import is_workbook

__all__ = ["is_workbook", "read_sheet", "read_workbook"]
