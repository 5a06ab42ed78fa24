"""Works out makeable contracts in the background, if the optional solver is installed."""

import json
import logging
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from django.contrib.auth.models import User
from django.db import connection
from django.utils.translation import gettext as _

from scoring.deals.par import Makeable
from tournament.actions.hands.deals import store_makeable
from tournament.actions.journal import Refused
from tournament.formats.pbn.deals import write_deal
from tournament.models import Event
from tournament.queries.hands.deals import unsolved

SOLVER = [sys.executable, "-P", str(Path(__file__).with_name("solver.py"))]
# A deal takes well under a second, so only a solver that hangs comes near this.
_SECONDS_A_DEAL = 60


@dataclass
class Analysis:
    total: int
    done: int = 0
    is_running: bool = True

    @property
    def has_failed(self) -> bool:
        return not self.is_running and self.done < self.total


# The latest for each event. After a restart, the director starts it again.
_analyses: dict[int, Analysis] = {}
_starting, _solving = threading.Lock(), threading.Lock()


def is_installed() -> bool:
    return find_spec("endplay") is not None


def analysis_of(event: Event) -> Analysis | None:
    return _analyses.get(event.pk)


def start_analysis(event: Event, user: User | None) -> None:
    """Does nothing if every deal is solved, or is being."""
    if not is_installed():
        raise Refused(_("The solver for makeable contracts is not installed."))
    with _starting:
        earlier, deals = analysis_of(event), _unsolved_cards(event)
        if deals and not (earlier and earlier.is_running):
            analysis = _analyses[event.pk] = Analysis(len(deals))
            arguments = (event, user, analysis)
            threading.Thread(target=_in_background, args=arguments, daemon=True).start()


def _in_background(event: Event, user: User | None, analysis: Analysis) -> None:
    try:
        with _solving:
            analyse(event, user, analysis)
    finally:
        analysis.is_running = False
        connection.close()


def analyse(event: Event, user: User | None, analysis: Analysis) -> None:
    """Goes on to any deals loaded meanwhile. If the solver fails, what it finished is kept."""
    while deals := _unsolved_cards(event):
        analysis.total, solved = analysis.done + len(deals), {}
        for index, makeable in enumerate(solve(deals)):
            solved[deals[index]] = makeable
            analysis.done += 1
        store_makeable(event, user, solved)
        if len(solved) < len(deals):
            return
    analysis.total = analysis.done


def _unsolved_cards(event: Event) -> list[str]:
    hands = unsolved(Event.objects.get(pk=event.pk))
    return list(dict.fromkeys(write_deal(hand.deal) for hand in hands))


def solve(deals: Sequence[str]) -> Iterator[Makeable]:
    """Each deal's table as it is found. They stop short if the solver fails, which is logged."""
    # The solver leaves a dump in its working folder when it fails.
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as questions:
        questions.write("\n".join(deals))
        questions.seek(0)
        with subprocess.Popen(
            SOLVER, stdin=questions, stdout=subprocess.PIPE, cwd=folder
        ) as solver:
            watchdog = threading.Timer(_SECONDS_A_DEAL * len(deals), solver.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                yield from (Makeable(tuple(json.loads(line))) for line in solver.stdout or ())
            finally:
                watchdog.cancel()
    if solver.returncode:
        logging.getLogger(__name__).error("The solver stopped with status %s", solver.returncode)
