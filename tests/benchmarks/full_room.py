"""500 phones against a real server, on loopback: python -m tests.benchmarks.full_room

Each phone polls every 5 s. At each of 40 tables one phone also enters and confirms results, and
three more have the table's page open. The other 340 watch the standings. The run stops by itself.
"""

import argparse
import asyncio
import json
import re
import secrets
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from tests.benchmarks.club_night import PASSWORD, Browser
from tests.support.processes import arrowswitch, serving

PHONES, TABLES, POLL_SECONDS, TIMEOUT_SECONDS, TARGET_MS = 500, 40, 5, 8, 250
EVENT = ("mitchell", "--entries", 2 * TABLES, "--rounds", 9, "--boards-per-round", 3, "--played", 4)
timings, failures, put_off, random = defaultdict(list), [], [], Random(1)


class Phone:
    """Keeps its connection as a browser does, and opens another if the server has closed it."""

    def __init__(self, port, seen=""):
        self.port, self.stream, self.seen = port, None, seen

    async def ask(self, kind, path, form=None, due=None):
        """Timed from when it was `due`, so that a slow answer cannot hide the wait behind it."""
        started = due or time.perf_counter()
        try:
            reply = await asyncio.wait_for(self._exchange(path, form), TIMEOUT_SECONDS)
            if reply[0] not in (200, 204):
                raise OSError(f"status {reply[0]}")
        except (OSError, EOFError) as error:
            failures.append(f"{kind}: {error!r}")
            reply, self.stream = (0, "", b""), None
        if "Retry-After" in reply[1]:
            put_off.append(kind)
        timings[kind].append(1000 * (time.perf_counter() - started))
        return reply

    async def _exchange(self, path, form):
        body = urlencode(form or {})
        request = (
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            "HX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        while True:
            reused = self.stream is not None
            self.stream = self.stream or await asyncio.open_connection("127.0.0.1", self.port)
            reader, writer = self.stream
            try:
                writer.write(request.encode())
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                break
            except (OSError, EOFError):
                writer.close()
                self.stream = None
                if not reused:
                    raise
        length = re.search(r"Content-Length: (\d+)", head)
        return int(head[9:12]), head, await reader.readexactly(int(length[1]) if length else 0)

    async def poll_table(self, link, due=None):
        _status, head, _body = await self.ask(
            "Table's poll", f"{link}state/?seen={self.seen}", due=due
        )
        if found := re.search(r"X-Seen: (\w+)", head):
            self.seen = found[1]

    async def poll_standings(self, _link, due):
        *_, body = await self.ask("Standings' poll", f"/events/1/?seen={self.seen}", due=due)
        if found := re.search(rb'id="live"[^>]*seen=([\w.-]+)', body):
            self.seen = found[1].decode()


async def every(seconds, end):
    due = time.perf_counter() + random.uniform(0, seconds)
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        yield due
        due += seconds


async def watch(poll, link, end):
    async for due in every(POLL_SECONDS, end):
        await poll(link, due)


async def score(phone, link, state, pace, end):
    """As the page does it: send, look, confirm, look."""
    lines = [
        (s["turn"], x) for s in state["sittings"] for x in s["lines"] if x["status"] == "blank"
    ]
    async for due in every(pace, end):
        if not lines:
            return
        (turn, line), key = lines.pop(0), secrets.token_hex(12)
        place = {"turn": turn, "board": line["board"], "seating": line["seating"], "code": "1234"}
        played = {"level": 3, "strain": "NT", "declarer": "N", "tricks": random.randint(7, 11)}
        for kind, form in (
            ("result", {"key": key, **place, **played}),
            ("confirm", {"key": secrets.token_hex(12), "entry": key}),
        ):
            *_, body = await phone.ask("Entry", f"{link}{kind}/", form | {"phone": "0" * 24}, due)
            if body and json.loads(body)["disputed"]:
                failures.append(f"{kind}: disputed")
            phone.seen = ""
            await phone.poll_table(link)
            due = None


async def evening(port, states, seconds, pace):
    # Everyone has their page open before the timing starts.
    watcher, norths = Phone(port), {link: Phone(port) for link in states}
    await watcher.poll_standings("", None)
    for link, north in norths.items():
        await north.poll_table(link)
    timings.clear()
    end = time.perf_counter() + seconds
    polls = [(Phone(port, north.seen).poll_table, link) for link, north in 4 * [*norths.items()]]
    polls += [(Phone(port, watcher.seen).poll_standings, "") for _ in range(PHONES - len(polls))]
    await asyncio.gather(
        *(watch(poll, link, end) for poll, link in polls),
        *(score(north, link, states[link], pace, end) for link, north in norths.items()),
    )


def open_tables(site):
    director, setup = Browser(site.address), site.setup_link.removeprefix(site.address)
    director.ask(setup)
    account = {"username": "dora", "password": PASSWORD, "again": PASSWORD}
    director.ask(setup, name="Baize Lane", time_zone="UTC", **account)
    page = director.ask("/events/1/phones/open/", use="phones").decode()
    links = re.findall(r'href="(/t/[^"]+)"', page)
    assert len(links) == TABLES
    director.ask("/events/1/clock/press/", start=5)
    assert json.loads(director.ask("/events/1/clock/state/"))["clock"]
    director.ask("/events/1/")
    return director, links


def states_of(director, links):
    return {link: json.loads(director.ask(f"{link}state/")) for link in links}


def lines_in(states):
    return sum(json.dumps(s["lines"]).count('"in"') for x in states.values() for s in x["sittings"])


def cpu_seconds(pid):
    stat = Path(f"/proc/{pid}/stat")
    return sum(map(int, stat.read_text().split()[13:15])) / 100 if stat.exists() else float("nan")


def report(name, values):
    slow = statistics.quantiles(values, n=100, method="inclusive")[98]
    middle = statistics.median(values)
    print(f"{name}: {len(values)} requests, median {middle:.0f} ms, p99 {slow:.0f} ms")
    return slow


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, choices=range(5, 301), metavar="5..300", default=60)
    parser.add_argument("--pace", type=int, default=60, help="seconds between one table's results")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        made = arrowswitch(home, "simulate", *EVENT)
        assert made.returncode == 0, made.stderr
        with serving(home) as site:
            director, links = open_tables(site)
            before, cpu = states_of(director, links), cpu_seconds(site.pid)
            port = int(site.address.rpartition(":")[2])
            asyncio.run(evening(port, before, options.seconds, max(1, options.pace)))
            cpu = cpu_seconds(site.pid) - cpu
            stored = lines_in(states_of(director, links)) - lines_in(before)
    for kind, values in timings.items():
        report(kind, values)
    slow = report("All", [value for values in timings.values() for value in values])
    print(f"Polls put off until their next turn, during a rescoring: {len(put_off)}")
    print(f"Server CPU: {cpu:.1f} s in {options.seconds} s")
    print(f"Results sent: {len(timings['Entry']) // 2}, stored: {stored}")
    print(f"Failed requests: {len(failures)}", *failures[:5], sep="\n")
    return int(bool(failures) or slow >= TARGET_MS or 2 * stored != len(timings["Entry"]))


if __name__ == "__main__":
    raise SystemExit(main())
