import doctest
import re
from importlib import import_module

import pytest
from django.core.management import get_commands

from tests.releases import interface, kept
from tournament.cli import COMMANDS


def names_under(heading):
    section = interface.PAGE.read_text("utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    return set(re.findall(r"`(\w+)`", section))


@pytest.mark.parametrize("release", kept.RELEASES)
def test_what_a_release_offered_is_still_there(release):
    released = set(kept.read(release, kept.INTERFACE).decode().splitlines())
    assert "scoring.score_pairs: travelers is argument 1" in released
    assert interface.broken(released, interface.facts()) == []


@pytest.mark.parametrize(
    ("later", "broken"),
    [
        (lambda board, rules=None, extra=None: 0, []),
        (lambda board=1, rules=None: 0, []),
        (lambda board, rules: 0, ["f: rules is required"]),
        (lambda board, *, rules=None: 0, ["f: rules is argument 2"]),
        (lambda board: 0, ["f: rules", "f: rules is argument 2"]),
    ],
)
def test_only_a_change_that_stops_an_old_call_is_a_break(later, broken):
    released = set(interface.described("f", lambda board, rules=None: 0))
    assert interface.broken(released, set(interface.described("f", later))) == broken


@pytest.mark.parametrize("package", interface.PACKAGES)
def test_the_page_lists_exactly_the_exported_names(package):
    assert names_under(f"`{package}`") == set(import_module(package).__all__)


def test_the_page_and_the_help_list_every_command():
    ours = {name for name, app in get_commands().items() if app == "tournament"}
    assert names_under("Commands") == set(COMMANDS) == ours


def test_the_page_lists_only_routes_that_exist():
    assert "/events/<>/" in interface.documented_routes()
    assert interface.documented_routes() <= interface.served_routes()


def test_the_examples_on_the_page_run():
    outcome = doctest.testfile(str(interface.PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
