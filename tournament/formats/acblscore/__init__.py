"""Reads an ACBLscore game file."""

from scoring.errors import gettext_noop
from tournament.formats.draft import Draft
from tournament.formats.found import Found
from tournament.formats.messages import refuse


def read_game_file(data: bytes, draft: Draft) -> list[Found]:
    raise refuse(gettext_noop("This kind of file cannot be read."))


def is_game_file(data: bytes) -> bool:
    return data[2:5] == b"AC3"
