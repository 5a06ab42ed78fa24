import json

import pytest
from django.core.management import CommandError, call_command

from movements import Seating, verify
from tests.support.movement_files import altered, ebuscore, howell


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ARROWSWITCH_HOME", str(tmp_path))


def test_search_prints_and_keeps_a_movement(club, capfd):
    size = "--pairs 17 --rounds 4 --copies 3 --boards-per-round 5"
    call_command("search", *f"{size} --attempts 3 --keep --format json".split())
    printed = capfd.readouterr()
    [movement] = json.loads(printed.out)["movements"]
    seats = [Seating(**seat | {"boards": tuple(seat["boards"])}) for seat in movement["seats"]]
    assert (len(seats), verify(seats), seats[0].boards) == (36, [], (1, 2, 3, 4, 5))
    assert "] 3/3 Qf " in printed.err
    assert club.movements.get().title == "Searched: 17 pairs, 4 rounds, seed 1"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--pairs 30 --rounds 6 --copies 2", "need at least 3 copies"),
        ("--pairs 4 --rounds 3 --attempts 1", "No movement was found"),
        ("--pairs 8 --rounds 0", "not a whole number from 3 to 27"),
    ],
)
def test_a_search_that_cannot_work(options, message):
    with pytest.raises(CommandError, match=message):
        call_command("search", *options.split())


def test_keep_names_the_file_round_and_table_of_a_fault(club, tmp_path, capfd):
    file, broken = tmp_path / "ours.txt", ebuscore("B", 0, altered(howell(), 3, 2, 7, 2, 9))
    file.write_bytes(broken)
    with pytest.raises(CommandError, match=r"ours\.txt: “B”: Round 3, table 2: "):
        call_command("keep", file)
    file.write_bytes(broken + ebuscore("Sound", 0, howell()))
    call_command("keep", file)
    assert "Not kept: “B”: Round 3, table 2: " in capfd.readouterr().err
    assert club.movements.get().title == "Sound"
