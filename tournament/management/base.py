"""What the commands share: their flags, their output, and errors without a traceback."""

import codecs
import os
import stat
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from movements import MovementError
from scoring import ScoringError
from tournament import home
from tournament.actions.clubs import open_club
from tournament.actions.journal import Refused
from tournament.languages import ENGLISH
from tournament.models import Club, Event
from tournament.postgresql import one_process_at_a_time
from tournament.queries.scored import Scored
from tournament.queries.sessions import in_session, session_count
from tournament.reports import output
from tournament.reports.documents import standings_document
from tournament.reports.kinds import reports_of
from tournament.reports.match_documents import Document
from tournament.reports.model import Report
from tournament.storage.faults import disk_fault, not_saved
from tournament.storage.restoring import upgrade
from tournament.wording.errors import explain


class Command(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    # False for a command that stores and reads nothing of any one club's.
    takes_club = True

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        if self.takes_club:
            parser.add_argument(
                "--club", help=_("the club's address or number, if the site has several")
            )
        return parser

    def execute(self, *args: Any, **options: Any) -> None:
        self.club_named: str | None = options.get("club")
        try:
            super().execute(*args, **options)
        except (MovementError, Refused, ScoringError) as error:
            raise CommandError(explain(error)) from error
        except DatabaseError as error:
            if fault := disk_fault(error):
                raise CommandError(not_saved(fault)) from error
            message = _("The database %(name)s cannot be used: %(reason)s")
            details = {"name": connection.settings_dict["NAME"], "reason": error}
            raise CommandError(message % details) from error

    def open_database(self) -> Club:
        self.prepare_database()
        return self.chosen_club()

    def prepare_database(self) -> None:
        """Create or upgrade the database."""
        try:
            home.make_folder()
        except OSError as error:
            raise file_error(home.folder(), error) from error
        with one_process_at_a_time("migrate"):
            upgrade()

    def chosen_club(self) -> Club:
        """The one that --club names, or else the only one."""
        clubs = list(Club.objects.order_by("pk")) or [open_club()]
        if self.club_named is None and len(clubs) == 1:
            return clubs[0]
        names = {club.host or "localhost": club for club in clubs}
        named = (self.club_named or "").lower()
        if club := (names | {str(club.pk): club for club in clubs}).get(named):
            return club
        message = _("Choose a club with --club. This site has: %(clubs)s.")
        raise CommandError(message % {"clubs": ", ".join(names)}, returncode=2)

    def warn(self, message: str) -> None:
        print(message, file=sys.stderr)


class PrintingCommand(Command):
    """A command with --format and -o."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", choices=list(output.CONTENT_TYPES), default="text")
        parser.add_argument(
            "-o", "--output", metavar="OUT", type=Path, help=_("write to this file")
        )

    def execute(self, *args: Any, **options: Any) -> None:
        # Checked first, so that nothing is stored by a command that could not print.
        self.format, self.out = options["format"], options["output"]
        if self.out is None and self.format in ("pdf", "xlsx"):
            message = _("--format %(format)s needs -o and the name of the file to write.")
            raise CommandError(message % {"format": self.format}, returncode=2)
        if self.out is not None and (self.out.is_dir() or not self.out.parent.is_dir()):
            message = _("%(path)s: -o needs the name of a file in a folder that exists.")
            raise CommandError(message % {"path": self.out})
        # Scripts read the JSON, so its words are the same in every language.
        with override(ENGLISH if self.format == "json" else get_language()):
            super().execute(*args, **options)

    def print_event(self, scored: Scored, kind: str = "standings", paper: str = "a4") -> None:
        if self.format == "pdf" and (warning := output.font_warning(scored.record.names)):
            self.warn(warning)
        reports = reports_of(scored)
        if kind not in reports:
            message = _("This event has no %(kind)s report. It has: %(kinds)s.")
            raise CommandError(message % {"kind": kind, "kinds": ", ".join(reports)})
        document = standings_document(scored) if kind == "standings" else None
        self.print_report(reports[kind](), document, paper)

    def print_report(self, report: Report, document: Document | None, paper: str = "a4") -> None:
        if self.format == "json" and document is not None:
            content = output.render_document(document)
        else:
            content = output.render(report, self.format, paper)
        if self.out is None:
            # A CSV file needs its byte-order mark for Excel. A pipe or a terminal does not.
            is_file = _is_redirected_to_file()
            sys.stdout.buffer.write(content if is_file else content.removeprefix(codecs.BOM_UTF8))
            sys.stdout.buffer.flush()
            return
        try:
            self.out.write_bytes(content)
        except OSError as error:
            raise file_error(self.out, error) from error


def _is_redirected_to_file() -> bool:
    try:
        return stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


def stored_event(club: Club, key: int, session: int | None = None) -> Event:
    event = club.events.filter(pk=key).first()
    if event is None:
        message = _("There is no event %(id)s. An event's id is in its address on the site.")
        raise CommandError(message % {"id": key})
    if (session or 1) > session_count(event):
        message = _("Event %(id)s has no session %(number)s.")
        raise CommandError(message % {"id": event.pk, "number": session})
    return in_session(event, session)


def file_error(path: Path, error: OSError) -> CommandError:
    return CommandError(f"{path}: {error.strerror or error}")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            message = _("“%(text)s” is not a whole number from %(least)s to %(most)s")
            raise ArgumentTypeError(message % {"text": text, "least": least, "most": most})
        return int(text)

    return read
