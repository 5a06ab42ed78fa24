from collections import Counter
from random import Random

import pytest

from scoring import ScoringError, Seat
from scoring.deals.cards import PACK, checked_deal, shuffled_deal
from tests.support.hands import DEAL
from tournament.formats.pbn.deals import read_deal


def test_points_and_shape():
    deal = read_deal(DEAL)
    assert [deal[seat].points for seat in Seat] == [12, 8, 15, 5]
    assert [deal[seat].shape for seat in (Seat.NORTH, Seat.WEST)] == [(4, 2, 3, 4), (1, 4, 4, 4)]


@pytest.mark.parametrize(
    ("cards", "code"),
    [(PACK[:51], "hand-size"), (("SK", *PACK[1:]), "card-twice"), (("S1", *PACK[1:]), "no-card")],
)
def test_only_a_whole_pack_is_a_deal(cards, code):
    with pytest.raises(ScoringError) as refusal:
        checked_deal({seat: cards[index::4] for index, seat in enumerate(Seat)})
    assert refusal.value.code == code


def test_shuffled_hands_have_the_shapes_that_the_odds_give():
    random = Random(1)
    hands = [hand for _ in range(1500) for hand in shuffled_deal(random).hands]
    shapes = Counter(tuple(sorted(hand.shape, reverse=True)) for hand in hands)
    odds = {(4, 4, 3, 2): 0.2155, (5, 3, 3, 2): 0.1552, (5, 4, 3, 1): 0.1293, (4, 3, 3, 3): 0.1054}
    assert {shape: shapes[shape] / len(hands) for shape in odds} == pytest.approx(odds, abs=0.02)
