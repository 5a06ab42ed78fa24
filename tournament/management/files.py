"""What `score` and `import` share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from scoring import PRESETS, Method, ScoringError
from tournament.formats.draft import Choices
from tournament.formats.messages import FileError
from tournament.formats.reading import LARGEST_FILE, read_file
from tournament.management.base import PrintingCommand, file_error
from tournament.queries.standings import ScoredEvent, score_event
from tournament.wording.errors import explain, shortened

# Regulators whose pairs scoring is the standard preset.
_ALIASES = {"wbf": "standard", "ebu": "standard"}


class FileCommand(PrintingCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help=_("USEBIO or CSV"))
        parser.add_argument("--method", choices=[method.value for method in Method])
        parser.add_argument("--rules", choices=[*PRESETS, *_ALIASES], type=str.lower)
        parser.add_argument("--winners", type=int, choices=(1, 2))
        super().add_arguments(parser)

    def read(self, options: dict[str, Any]) -> ScoredEvent:
        path: Path = options["file"]
        method = options["method"] and Method(options["method"])
        preset = _ALIASES.get(options["rules"], options["rules"])
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
            reading = read_file(path.name, data, Choices(method, preset, options["winners"]))
            scored = score_event(reading.record)
        except OSError as error:
            raise file_error(path, error) from error
        except (FileError, ScoringError) as error:
            raise CommandError(f"{path}: {explain(error)}") from error
        for note in shortened([explain(note) for note in reading.notes]):
            self.warn(f"{path}: {note}")
        return scored
