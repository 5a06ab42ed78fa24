import datetime
import re
from decimal import Decimal
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from tests.support.club import read, table
from tests.support.needs import shared, shared_table
from tests.support.samples import TWO_WINNERS, USEBIO
from tournament.formats.messages import FileError
from tournament.queries.standings import score_event
from tournament.wording.errors import explain

TEXT = USEBIO.read_text("utf-8")
PUBLISHED = rb"<(PLACE|PERCENTAGE|TOTAL_SCORE|BOARD_AVERAGE|(NS|EW)_\w+_POINTS)>[^<]*</\1>"


def real_pairs_files(verdicts):
    rows = shared_table("real-events/AGREEMENT.tsv", "\t")
    teams = {row["file"] for row in rows if row["scoring"] == "teams"}
    return [
        shared(f"real-events/{row['file']}")
        for row in rows
        if row["file"].startswith("usebio/") and row["verdict"] in verdicts
        if row["file"] not in teams and "individual" not in row["file"]
    ]


@pytest.mark.parametrize("figures_deleted", [False, True])
def test_real_files_score_to_their_published_figures(figures_deleted):
    paths = real_pairs_files({"EXACT", "ROUNDING"})
    assert len(paths) >= 11
    for path in paths:
        data = path.read_bytes()
        raw = re.sub(PUBLISHED, b"", data) if figures_deleted else data
        assert figures_deleted != (b"<PLACE>" in raw)
        standings = score_event(read(raw).record).standings.values()
        ours = {row.pair.number: row for row in standings}
        published = list(ElementTree.fromstring(data).iter("PAIR"))
        assert len(ours) == len(published)
        for pair in published:
            row = ours[pair.findtext("PAIR_NUMBER")]
            where = (path.name, row.pair.number)
            percentage = pair.findtext("PERCENTAGE")
            printed = Decimal(percentage or pair.findtext("TOTAL_SCORE"))
            figure = row.total.percentage if percentage else row.total.total
            # Half a unit of the last digit printed; BriAn prints single-precision floats.
            slack = max(
                Fraction(1, 2) * Fraction(10) ** printed.as_tuple().exponent, Fraction("1e-5")
            )
            assert abs(figure - Fraction(printed)) <= slack, where
            place = int(pair.findtext("PLACE").rstrip("="))
            if path.name.startswith("salliere") and row.place.tied:
                # Salliere numbers an exact tie 7 and 8, where we share the place.
                assert place - row.place.number in (0, 1), where
            else:
                assert row.place.number == place, where


def test_real_files_that_are_no_oracle_still_open():
    for path in real_pairs_files({"DIFFERS"}):
        data = path.read_bytes()
        assert len(score_event(read(data).record).scores.totals) == data.count(b"<PAIR>")


def test_the_made_up_evening():
    reading = read(TEXT, "anything.txt")
    record = reading.record
    assert (record.name, record.date) == ("Thursday Pairs", datetime.date(2026, 1, 8))
    assert (table(record), reading.notes) == (TWO_WINNERS, [])


def test_directions_may_share_their_numbers():
    shared_numbers = re.sub(r"(PAIR_NUMBER>)([456])<", lambda m: f"{m[1]}{int(m[2]) - 3}<", TEXT)
    expected = {(side, str((int(n) - 1) % 3 + 1)): row for (side, n), row in TWO_WINNERS.items()}
    assert table(read(shared_numbers).record) == expected
    assert (
        table(read(shared_numbers.replace("<WINNER_TYPE>2</WINNER_TYPE>", "")).record) == expected
    )


def test_a_phantoms_empty_lines_change_nothing():
    numbers = "<NS_PAIR_NUMBER>7</NS_PAIR_NUMBER><EW_PAIR_NUMBER>8</EW_PAIR_NUMBER>"
    empty = f"<TRAVELLER_LINE>{numbers}<SCORE/></TRAVELLER_LINE></BOARD>"
    assert table(read(TEXT.replace("</BOARD>", empty)).record) == TWO_WINNERS


def test_the_preset_comes_from_the_program_unless_one_is_given():
    text = TEXT.replace("<DATE>", "<PROGRAM_NAME>PairsScorer</PROGRAM_NAME><DATE>")
    assert (read(text).record.preset, read(text, preset="acbl").record.preset) == (
        "ebuscore",
        "acbl",
    )


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("08/01/2026", "next week", "the event has no date"),
        ("<CONTRACT>4H", "<CONTRACT>42", "Board 3, line 2: The contract “42 W 12” cannot be read"),
        ("<DIRECTION>EW", "<HANDICAP>2.5</HANDICAP><DIRECTION>EW", "HANDICAP 2.5 is kept"),
    ],
)
def test_what_is_left_out_is_reported(old, new, note):
    reading = read(TEXT.replace(old, new))
    assert table(reading.record) == TWO_WINNERS
    assert note in explain(reading.notes[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:600], "broken or cut short"),
        ("<html/>", "not USEBIO"),
        ('<!DOCTYPE USEBIO [<!ENTITY a "b">]><USEBIO>&a;</USEBIO>', "entities"),
        (TEXT.replace("MP_PAIRS", "HYBRID"), "scored by HYBRID"),
        ('<!DOCTYPE USEBIO [<!ATTLIST A b CDATA "c">]><USEBIO/>', "declares attributes"),
        ("<USEBIO>" + "<A>" * 40, "nested over 40 deep"),
        pytest.param("<" * 4_000_001, "over 4,000,000 tags", id="too many tags"),
        (TEXT.replace("<SCORE>450", "<SCORE>lots"), "Board 1, line 2: “lots” is not a result"),
        (TEXT.replace("<PAIR_NUMBER>2<", "<PAIR_NUMBER>1<"), "Pair 1: PARTICIPANTS lists it twice"),
    ],
)
def test_an_unusable_file_gets_its_cause(text, cause):
    with pytest.raises(FileError) as raised:
        read(text)
    assert cause in explain(raised.value)
