"""Times the season's pages in a made-up club of 500 members and 1,000 events.

    python -m tests.benchmarks.big_club [FOLDER]

The target is 300 ms for each page. Building the club takes minutes, so it is kept in FOLDER, if
one is given, until the schema changes. Times are over HTTP, from a server with its own copy.
"""

import datetime
import hashlib
import os
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, build_opener

import django

from tests.support.processes import ROOT, serving

TARGET_MS, TRIES = 300, 5


def schema():
    migrations = sorted((ROOT / "tournament" / "migrations").glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in migrations)).hexdigest()[:12]


def fetch(site, path):
    started = time.perf_counter()
    with build_opener(ProxyHandler({})).open(site.address + path) as response:
        response.read()
    return 1000 * (time.perf_counter() - started)


def count_queries(path):
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        assert Client().get(path, headers={"host": "localhost"}).status_code == 200
    return len(queries)


def measure(home, club, path):
    """Each figure comes from its own restart or its own new event, which no other page has seen."""
    restarted, after_event = [], []
    for _ in range(TRIES):
        with serving(home) as site:
            restarted.append(fetch(site, path))
            repeated = [fetch(site, path) for _ in range(TRIES)]
            club.add_evening()
            after_event.append(fetch(site, path))
        club.catch_up()
    queries = count_queries(path)
    club.add_evening()
    queries = f"{queries} and {count_queries(path)}"
    club.catch_up()
    return [repeated, after_event, restarted], queries


def open_club(home, kept):
    from django.conf import settings
    from django.core.management import call_command

    from tests.support.big_club import BigClub

    database = settings.DATABASES["default"]["NAME"]
    if kept.exists():
        shutil.copy(kept, database)
        return BigClub(Random(2))
    call_command("migrate", verbosity=0)
    started, club = time.perf_counter(), BigClub(Random(1))
    club.build(members=500, events=1000, until=datetime.date.today() - datetime.timedelta(100))
    print(f"Built in {time.perf_counter() - started:.0f} s")
    kept.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(kept)) as copy:
        source.backup(copy)
    return club


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(ARROWSWITCH_HOME=home, DJANGO_SETTINGS_MODULE="tournament.settings")
        django.setup()
        club = open_club(home, Path(*sys.argv[1:2] or [home]) / f"big-club-{schema()}.sqlite3")
        club.catch_up()
        print(club.size())
        print(f"Median and worst of {TRIES}, in ms. Queries: on a repeat, and after a new event.")
        print(f"{'':34}{'Repeat':>12}{'New event':>12}{'Restart':>12}{'Queries':>12}")
        slowest = 0
        for name, path in club.pages().items():
            timings, queries = measure(home, club, path)
            cells = (f"{statistics.median(each):.0f} / {max(each):.0f}" for each in timings)
            print(f"{name:34}", *(f"{cell:>12}" for cell in (*cells, queries)), sep="", flush=True)
            slowest = max(slowest, *map(statistics.median, timings))
        started = time.perf_counter()
        club.void_oldest()
        print(f"After a change to the oldest event: {time.perf_counter() - started:.1f} s")
    sys.exit(f"A median is over {TARGET_MS} ms." if slowest > TARGET_MS else 0)


if __name__ == "__main__":
    main()
