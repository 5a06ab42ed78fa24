from scoring import Contract, Doubling, Seat, Strain, Vulnerability, dealer_of, vulnerability_of
from scoring.contracts import possible_scores
from tests.support.needs import shared_table


def contract_in(row, declarer):
    return Contract(int(row["level"]), Strain(row["strain"]), Doubling(row["doubled"]), declarer)


def test_every_row_of_the_law_77_table_for_each_declarer():
    rows = shared_table("scoring/tables/contract_scores.csv")
    assert len(rows) == 2940
    for row in rows:
        score, tricks, vulnerable = (
            int(row["declarer_score"]),
            int(row["tricks"]),
            row["vulnerable"],
        )
        for seat, sign, own, other in (
            *((seat, 1, "NS", "EW") for seat in "NS"),
            *((seat, -1, "EW", "NS") for seat in "EW"),
        ):
            for marking in (own, "Both") if vulnerable == "1" else (other, "None"):
                contract = contract_in(row, Seat(seat))
                assert contract.ns_score(tricks, Vulnerability(marking)) == sign * score, row


def test_worked_examples_get_the_right_score_not_the_misprinted_one():
    for row in shared_table("scoring/tables/worked_contract_examples.csv"):
        score = contract_in(row, Seat.NORTH).declarer_score(
            int(row["tricks"]), row["vulnerable"] == "1"
        )
        assert score == int(row["declarer_score"]), row


def test_possible_scores_are_those_of_the_table():
    rows = shared_table("scoring/tables/contract_scores.csv")
    scores = {v: {int(r["declarer_score"]) for r in rows if r["vulnerable"] == v} for v in "01"}
    expected = {0} | scores["1"] | {-score for score in scores["0"]}
    assert possible_scores(Vulnerability.NS) == expected


def test_law_2_repeats_every_sixteen_boards():
    for row in shared_table("scoring/tables/board_conditions.csv"):
        for board in range(int(row["board"]), 100, 16):
            assert (dealer_of(board), vulnerability_of(board)) == (row["dealer"], row["vulnerable"])
