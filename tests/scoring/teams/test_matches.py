from fractions import Fraction as F

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from scoring import Outcome, Rules, Ruling, Share, Status, Vulnerability
from scoring.outcomes import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS
from scoring.teams.comparing import BoardState, MatchBoard
from scoring.teams.matches import BoardScore, MatchMethod, score_match
from scoring.teams.tally import Tally
from tests.support.needs import shared_table

BLANK, SKIPPED, VOID = Outcome(), Outcome(Status.NOT_PLAYED), Outcome(Status.VOID)


def table(result):
    return result if isinstance(result, Outcome) else Outcome(Status.PLAYED, written=result)


def ruled(ns, ew):
    return Outcome(Status.RULING, ruling=Ruling(ns, ew))


def assigned(*shares):
    return tuple(Share(F(percent, 100), table(result)) for percent, result in shares)


def score(*boards, method="imps", rules=None, knockout=False):
    def tables(side):
        return [table(result) for result in (side if isinstance(side, list) else [side])]

    boards = [MatchBoard(Vulnerability.NONE, tables(home), tables(away)) for home, away in boards]
    return score_match(boards, MatchMethod(method), rules or Rules(), knockout=knockout)


def last(match):
    return match.boards[-1].home, match.boards[-1].away


PLUS_MINUS = ruled(AVERAGE_PLUS, AVERAGE_MINUS)


def test_every_published_imp_band():
    rows = shared_table("scoring/tables/imp_scale.csv")
    assert len(rows) == 25
    for row in rows:
        for difference in (row["diff_min"], row["diff_max"] or 7600):
            assert last(score((int(difference), 0))) == (int(row["imps"]), -int(row["imps"]))


@pytest.mark.parametrize(
    ("method", "won", "lost"),
    [("imps", 12, 6), ("total-points", 730, 250), ("board-a-match", F(5, 2), F(3, 2))],
)
def test_methods(method, won, lost):
    match = score((620, -100), (430, 420), (170, 420), (90, 90), method=method)
    assert (match.home, match.away) == (Tally(won, lost), Tally(lost, won))
    assert (match.home_boards_won, match.away_boards_won) == (F(5, 2), F(3, 2))
    assert match.complete


@pytest.mark.parametrize(
    ("board", "state", "complete"),
    [
        ((420, BLANK), "awaited", False),
        ((420, []), "awaited", False),
        ((420, VOID), "awaited", False),
        (([420, 450], BLANK), "awaited", False),
        ((420, SKIPPED), "not_played", True),
        ((BLANK, SKIPPED), "not_played", True),
        (([420, 450], []), "same_way", False),
        (([], [420, 450]), "same_way", False),
    ],
)
def test_boards_without_a_score(board, state, complete):
    match = score((50, 0), board)
    assert match.boards[1] == BoardScore(BoardState(state))
    assert (match.complete, match.home) == (complete, Tally(2, 0))


def test_a_match_of_no_boards_is_not_complete():
    assert not score().complete


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ((PLUS_MINUS, 420), (3, -3)),
        ((BLANK, PLUS_MINUS), (-3, 3)),
        ((PLUS_MINUS, ruled(AVERAGE_MINUS, AVERAGE_PLUS)), (3, -3)),
        ((PLUS_MINUS, PLUS_MINUS), (0, 0)),
        ((ruled(AVERAGE, AVERAGE_PLUS), SKIPPED), (0, 3)),
        (([420, ruled(AVERAGE_MINUS, AVERAGE_MINUS)], []), (-3, -3)),
    ],
)
def test_artificial_scores(board, expected):
    match = score(board)
    assert (last(match), match.complete) == (expected, True)


def test_average_plus_follows_the_match():
    boards = [(140, 0)] * 7 + [(PLUS_MINUS, 0)]
    assert last(score(*boards)) == (4, -4)
    assert last(score(*boards, rules=Rules(own_average=False, average_plus_imps=F(2)))) == (2, -2)


def test_average_plus_by_other_methods():
    assert last(score((PLUS_MINUS, 0), method="total-points")) == (100, -100)
    assert last(score((PLUS_MINUS, 0), method="board-a-match")) == (F("0.6"), F("0.4"))


def test_weighted_scores():
    shares = assigned((60, 420), (40, -50))
    match = score((ruled(shares, shares), 170))
    assert (last(match), match.home.margin, match.away.margin) == ((F("1.2"), F("-1.2")), 1, -1)
    # Against half 420 and half 170: 0.3 × 0 + 0.3 × 6 + 0.2 × −10 + 0.2 × −6.
    other = assigned((50, 420), (50, 170))
    assert last(score((ruled(shares, shares), ruled(other, other)))) == (F("-1.4"), F("1.4"))


def test_a_split_score_is_averaged_only_in_a_knockout():
    board = (ruled(assigned((100, 0)), assigned((100, 400))), 100)
    assert (score(board).home, score(board).away) == (Tally(0, 3), Tally(0, 7))
    assert last(score(board, knockout=True)) == (2, -2)


def test_large_teams_take_the_mean_of_the_comparisons():
    assert last(score(([420, 170], [170, -50]))) == (F(6 + 10 + 0 + 6, 4), F(-22, 4))
    assert last(score(([420, 170], 170), method="board-a-match")) == (F(3, 4), F(1, 4))
    assert last(score(([420, SKIPPED], 170))) == (6, -6)
    assert last(score(([420, PLUS_MINUS], 420))) == (F(3, 2), F(-3, 2))


TABLES = st.lists(st.integers(-200, 200).map(lambda tens: 10 * tens), min_size=1, max_size=3)


@seed(1)
@given(st.lists(st.tuples(TABLES, TABLES), max_size=6), st.sampled_from(MatchMethod))
def test_real_results_balance_whoever_is_at_home(boards, method):
    match = score(*boards, method=method)
    assert match.home == Tally(match.away.lost, match.away.won)
    assert match.home == score(*[board[::-1] for board in boards], method=method).away
    assert match.home_boards_won + match.away_boards_won == len(boards)
