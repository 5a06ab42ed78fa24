import json
from decimal import Decimal

from tests.support.processes import arrowswitch


def test_the_listing_gives_every_seat_and_sit_out(tmp_path):
    done = arrowswitch(tmp_path, "individual", "--players", 9, "--rounds", 9, "--format", "json")
    best = json.loads(done.stdout)["movements"][0]
    assert (best["name"], best["copies"], len(best["seats"])) == ("9-player whist", 2, 18)
    assert sorted(each["players"] for each in best["sit_outs"]) == [[n] for n in range(1, 10)]


def test_simulate_plays_an_individual(tmp_path):
    asked = ("--entries", 8, "--rounds", 7, "--boards-per-round", 1, "--seed", 3)
    done = arrowswitch(tmp_path, "simulate", "individual", *asked, "--format", "json")
    [ranking] = json.loads(done.stdout)["events"][0]["rankings"]
    assert [(len(row["players"]), row["boards"]) for row in ranking["rows"]] == [(1, 7)] * 8
    # Seven boards with a top of 2: the average is 7 matchpoints.
    assert sum(Decimal(row["total"]) for row in ranking["rows"]) == 8 * 7


def test_rounds_that_cannot_be_played_are_explained(tmp_path):
    done = arrowswitch(tmp_path, "simulate", "individual", "--entries", 10, "--rounds", 20)
    assert (done.returncode, done.stdout) == (1, "")
    assert "These numbers of rounds work: 4–14." in done.stderr
