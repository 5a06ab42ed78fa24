"""What `score` and `import` share."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from scoring import PRESETS, Method, ScoringError
from tournament.formats.draft import Choices
from tournament.formats.joining import join_sessions
from tournament.formats.messages import FileError, Message
from tournament.formats.reading import LARGEST_FILE, read_file
from tournament.management.base import PrintingCommand, file_error
from tournament.queries.standings import ScoredEvent, score_event
from tournament.records import EventRecord
from tournament.wording.errors import explain, shortened

# Regulators whose pairs scoring is the standard preset.
_ALIASES = {"wbf": "standard", "ebu": "standard"}


class FileCommand(PrintingCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            metavar="FILE",
            nargs="+",
            type=Path,
            help=_("USEBIO or CSV; several are the sessions of one event"),
        )
        parser.add_argument("--method", choices=[method.value for method in Method])
        parser.add_argument("--rules", choices=[*PRESETS, *_ALIASES], type=str.lower)
        parser.add_argument("--winners", type=int, choices=(1, 2))
        super().add_arguments(parser)

    def read(self, options: dict[str, Any]) -> list[ScoredEvent]:
        """The event's sessions, in the order that they were given."""
        method = options["method"] and Method(options["method"])
        choices = Choices(
            method, _ALIASES.get(options["rules"], options["rules"]), options["winners"]
        )
        read = [(path, record) for path in options["files"] for record in self._read(path, choices)]
        paths, notes = ", ".join(map(str, options["files"])), list[Message]()
        with _about(paths):
            records = join_sessions([record for _path, record in read], notes)
        sessions = []
        for (path, _record), record in zip(read, records, strict=True):
            with _about(path):
                sessions.append(score_event(record))
        for note in shortened([explain(note) for note in notes]):
            self.warn(note)
        return sessions

    def _read(self, path: Path, choices: Choices) -> list[EventRecord]:
        try:
            with path.open("rb") as file, _about(path):
                reading = read_file(path.name, file.read(LARGEST_FILE + 1), choices)
        except OSError as error:
            raise file_error(path, error) from error
        for note in shortened([explain(note) for note in reading.notes]):
            self.warn(f"{path}: {note}")
        return reading.sessions


@contextmanager
def _about(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (FileError, ScoringError) as error:
        raise CommandError(f"{path}: {explain(error)}") from error
