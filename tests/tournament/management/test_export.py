import json
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from tests.support.club import play_board
from tests.support.processes import arrowswitch


def export(event, format_, out):
    call_command("export", str(event.pk), "--format", format_, "-o", str(out))


def test_an_archive_is_scored_on_a_computer_with_no_database(event, tmp_path):
    play_board(event, 1)
    export(event, "archive", file := tmp_path / "night.json")
    (scored,) = json.loads(
        arrowswitch(tmp_path / "home", "score", file, "--format", "json").stdout
    )["events"]
    best = scored["rankings"][0]["rows"][0]
    assert (scored["id"], best["id"], best["number"], best["percentage"]) == (
        None,
        None,
        "2",
        "100.00",
    )
    assert not (tmp_path / "home").exists()


def test_a_site_is_a_folder_or_a_zip(event, tmp_path, capsys):
    play_board(event, 1)
    export(event, "site", tmp_path / "site")
    export(event, "site", tmp_path / "site.zip")
    names = ZipFile(tmp_path / "site.zip").namelist()
    assert "index.html" in names
    assert names == sorted(path.name for path in (tmp_path / "site").iterdir())
    assert "left out of the website" in capsys.readouterr().err
    with pytest.raises(CommandError, match="missing"):
        export(event, "usebio", tmp_path / "missing" / "night.xml")
