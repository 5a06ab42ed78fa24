"""Times each repair's preview at 15 tables: python -m tests.benchmarks.repairs

Twelve rounds of fourteen are entered, in a Mitchell and in multiple teams. Each preview is a whole
request to a real server.
"""

import re
import statistics
import tempfile
from random import Random

from tests.benchmarks.club_night import Browser, start_evening
from tests.support.processes import arrowswitch, serving

TIMES = 15
LINES_IN = 15 * 12 * 2


def previews(director, lines):
    first, pair = lines[0], 3
    page = director.ask("/events/1/repairs/wrong-movement/").decode()
    movement = re.search(r'value="(\w{12})">15-table Mitchell, last', page)[1]
    sizes = {"pairs": 30, "rounds": 14, "size": 2, "fit": "both"}
    ruling = {"ns_result_1": "420", "ns_weight_1": 60, "ns_result_2": "-50", "ns_weight_2": 40}
    return [
        ("wrong-way", {"scope": "table", "table": first}),
        ("wrong-way", {"scope": "room", "round": 12}),
        ("wrong-boards", {"table": first, "played": "3-4", "own": "none", "displaced": "plus"}),
        ("adjusted-score", {"table": first, "board": 1, "ns": "assigned", "ew": "same", **ruling}),
        ("fouled-board", {"board": 1, "how": "round", "round": 9}),
        ("penalty", {"who": pair, "kind": "penalty", "amount": 25, "unit": "percent_of_top"}),
        ("late-arrival", {"how": "rover", "round": 13}),
        ("late-arrival", {"how": "table", "round": 13}),
        ("leaves", {"who": pair, "round": 13, "scores": "cancel", "opponents": "plus"}),
        ("swapped-names", {"one": pair, "other": pair + 1}),
        ("stop-early", {"round": 11}),
        ("edit-movement", {f"line-{first}-ns": "16", f"line-{first}-ew": "1"}),
        ("wrong-movement", {"movement": movement, **sizes}),
    ]


def teams_previews(director):
    page = director.ask("/events/2/repairs/edit-movement/").decode()
    boxes = re.findall(r'name="line-(\d+)-ns" value="(\d+)".*?-ew" value="(\d+)"', page)
    first, *teams = boxes[0]
    halves = {f"line-{line}-boards": "31-32" for line, *sides in boxes if set(sides) == set(teams)}
    page = director.ask("/events/2/repairs/fouled-board/").decode()
    board = re.search(r'value="(\d+)">Board ', page)[1]
    return [
        ("wrong-way", {"scope": "room", "round": 12, "same_way": "average"}),
        ("wrong-boards", {"table": first, "played": "3-4", "scope": "match", "own": "none"}),
        ("fouled-board", {"board": board, "how": "round", "round": 14, "award": "plus"}),
        ("late-arrival", {"round": 0}),
        ("stop-early", {"round": 11}),
        ("edit-movement", halves),
        ("wrong-movement", {"format": "multiple-teams", "teams": 15, "rounds": 12, "size": 2}),
    ]


def main():
    random = Random(1)
    with tempfile.TemporaryDirectory() as home, serving(home) as site:
        director = Browser(site.address)
        start_evening(director, site.setup_link.removeprefix(site.address))
        page = director.ask("/events/1/entry/?round=1").decode()
        lines = re.findall(r'data-id="(\d+)" data-stamp="(\w+)"', page)
        for line, stamp in lines[:LINES_IN]:
            text = f"{random.randint(2, 4)}{random.choice('SH')} N {random.randint(7, 11)}"
            director.ask(f"/events/1/entry/lines/{line}/", text=text, seen=stamp, key=line)
        time_each(director, 1, previews(director, [line for line, _stamp in lines]))
        sizes = ("--entries", 15, "--rounds", 14, "--played", 12, "--seed", 1)
        assert arrowswitch(home, "simulate", "multiple-teams", *sizes).returncode == 0
        time_each(director, 2, teams_previews(director))


def time_each(director, event, forms):
    for slug, form in forms:
        timings = []
        for _ in range(TIMES):
            page = director.time(timings, f"/events/{event}/repairs/{slug}/", reason="Why", **form)
            assert b"What will change" in page, slug
        name = f"{('pairs', 'teams')[event - 1]} {slug} {form.get('scope', form.get('how', ''))}"
        median, worst = statistics.median(timings), max(timings)
        print(f"{name:26} median {median:4.0f} ms, worst {worst:4.0f} ms")


if __name__ == "__main__":
    main()
