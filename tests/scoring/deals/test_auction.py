import pytest

from scoring import Seat
from scoring.deals.auction import follow_auction
from scoring.deals.faults import Irregularity


def follow(calls):
    return follow_auction(Seat.NORTH, calls.replace("P", "Pass").split())


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("P P P 1C P P P", "1C W"),
        ("1H P 2H P 4H P P P", "4H N"),
        ("1C P 1S P 4S P P P", "4S S"),
        # The first of the declaring side to name the strain, though an opponent named it earlier.
        ("1H 2H P 3H P P P", "3H E"),
        ("1NT X P P P", "1NTX N"),
        ("1NT P P X P P XX P P P", "1NTXX N"),
        ("1S X XX 1NT P P P", "1NT W"),
    ],
)
def test_the_contract_and_declarer(calls, contract):
    auction = follow(calls)
    bid = auction.contract
    assert f"{bid.level}{bid.strain}{bid.doubling} {bid.declarer}" == contract
    assert auction.faults == ()


@pytest.mark.parametrize(
    ("calls", "over"), [("P P P P", True), ("P P P", False), ("1C P P", False)]
)
def test_no_contract(calls, over):
    assert (follow(calls).is_finished, follow(calls).contract) == (over, None)


@pytest.mark.parametrize(
    ("calls", "kind", "seat"),
    [
        ("1S 1H", Irregularity.INSUFFICIENT_BID, "E"),
        ("1S P 1S", Irregularity.INSUFFICIENT_BID, "S"),
        ("X", Irregularity.INADMISSIBLE_DOUBLE, "N"),
        ("1S P X", Irregularity.INADMISSIBLE_DOUBLE, "S"),
        ("1S X P X", Irregularity.INADMISSIBLE_DOUBLE, "W"),
        ("1S P XX", Irregularity.INADMISSIBLE_DOUBLE, "S"),
        ("1S X P XX", Irregularity.INADMISSIBLE_DOUBLE, "W"),
        ("1S X XX X", Irregularity.INADMISSIBLE_DOUBLE, "W"),
        ("1S P P P 2S", Irregularity.CALL_AFTER_THE_END, "N"),
    ],
)
def test_an_illegal_call_is_placed(calls, kind, seat):
    (fault,) = follow(calls).faults
    assert (fault.kind, fault.seat, fault.number) == (kind, seat, len(calls.split()))
