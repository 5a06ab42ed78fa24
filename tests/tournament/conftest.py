import re
import sys

import pytest
from django.db import connection
from django.test import Client

from tests.support.club import PASSWORD, start
from tournament import noticeboard
from tournament.actions import journal
from tournament.actions.clubs import appoint, appoint_first_director, open_club
from tournament.models import Staff
from tournament.models.hosting import Notice
from tournament.postgresql import outside_any_transaction


def only_the_journal_writes(execute, sql, *more):
    if re.match(r'(INSERT INTO|UPDATE|DELETE FROM) "tournament_', sql):
        frame = sys._getframe()
        while frame and frame.f_code.co_filename != journal.__file__:
            frame = frame.f_back
        assert frame, f"written outside the journal: {sql}"
    return execute(sql, *more)


@pytest.fixture(autouse=True)
def empty_noticeboard(request):
    """No rollback takes a notice down, and another test's could expire halfway through this one."""
    noticeboard._in_memory.clear()
    if connection.vendor == "postgresql" and request.node.get_closest_marker("database"):
        request.getfixturevalue("db")
        if Notice.objects.exists():
            with outside_any_transaction():
                Notice.objects.all().delete()


@pytest.fixture
def club(db):
    """Every test that uses the club also proves that its writes go through the journal."""
    with connection.execute_wrapper(only_the_journal_writes):
        yield open_club()


@pytest.fixture
def event(club):
    return start(club)


def logged_in(user):
    client = Client()
    client.force_login(user)
    client.user = user
    return client


@pytest.fixture
def director(club):
    return logged_in(appoint_first_director(club, "dora", PASSWORD, name="Baize Lane"))


@pytest.fixture
def scorer(club, director):
    return logged_in(appoint(club, director.user, "sam", PASSWORD, Staff.Role.SCORER))
