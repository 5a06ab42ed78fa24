import pytest

from tournament.formats.messages import FileError
from tournament.formats.pbn.games import MOST_GAMES, read_games


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_games_tags_and_comments(ending):
    text = r"""% PBN 2.1
[Event "The \"Big\" Cup; {day 1}"] [Board "1"] ; [Board "8"]
{A comment

[Board "9"]}
[Site "A "quoted" hall"]

[event "#"]
[Board "2"]
[Site "?"]
[Event "No blank line"]
"""
    games = read_games(text.replace("\n", ending))
    assert [(g.line, g.value("Event"), g.value("Board"), g.value("Site")) for g in games] == [
        (2, 'The "Big" Cup; {day 1}', "1", 'A "quoted" hall'),
        (8, 'The "Big" Cup; {day 1}', "2", ""),
        (11, "No blank line", "", ""),
    ]


def test_a_table_is_read_by_column_name():
    text = '[ScoreTable "+PairId_NS\\2R;Names\\20L;Score_NS"]\n 1 "Li - Wu; Jr" "420"\n12 "" -\n'
    assert read_games(text)[0].tag("ScoreTable").table() == [
        {"pairid_ns": "1", "names": "Li - Wu; Jr", "score_ns": "420"},
        {"pairid_ns": "12", "names": ""},
    ]


def test_a_nickname_may_keep_its_quotes():
    text = '[TotalScoreTable "Names;Club;Sex"]\n"Li "Bob" Wu - " "Ash" ""\n'
    assert read_games(text)[0].tag("TotalScoreTable").rows == [['Li "Bob" Wu - ', "Ash", ""]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Board "1"]\n[Deal "N:AK', "Line 2: A tag is cut short"),
        ('[Board "1"]\n\n{ and so on', "Line 3: A comment is opened"),
        ('[A ""]' * (MOST_GAMES + 1), "over 20000 games"),
    ],
    ids=["tag", "comment", "games"],
)
def test_refusals(text, message):
    with pytest.raises(FileError, match=message):
        read_games(text)
