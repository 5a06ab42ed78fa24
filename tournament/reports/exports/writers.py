"""The formats that an event can be written in. Each holds every board, whoever has yet to play."""

from collections.abc import Callable
from dataclasses import dataclass

from tournament.formats.written import Written
from tournament.models import Event
from tournament.reports.exports.pbn import write_pbn
from tournament.reports.exports.usebio import write_usebio


@dataclass(frozen=True, slots=True)
class Writer:
    # Raises `FileError` for an event that the format cannot hold.
    write: Callable[[Event], Written]
    extension: str
    content_type: str


WRITERS = {
    "usebio": Writer(write_usebio, "xml", "application/xml"),
    "pbn": Writer(write_pbn, "pbn", "application/x-pbn"),
}
