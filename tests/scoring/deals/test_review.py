from random import Random

import pytest
from endplay import types

from scoring import Seat, Strain
from scoring.deals.cards import shuffled_deal
from scoring.deals.play import follow_play
from scoring.deals.review import review
from tests.support.hands import PLAYED
from tournament.formats.pbn.deals import write_deal
from tournament.formats.pbn.hands import read_hands


def reviewed(text):
    (hand,) = read_hands(text.encode()).boards
    return review(hand.deal, *hand.tables)


def test_a_sound_record():
    found = reviewed(PLAYED.replace('[Result "11"]\n', ""))
    assert "".join(trick.winner for trick in found.play.tricks) == "NNSSSNSSEENSS"
    assert (found.contract.level, found.contract.declarer, found.tricks) == (4, "S", 11)
    assert found.faults == ()


@pytest.mark.parametrize(
    ("edits", "faults"),
    [
        ({'"4S"': '"4SX"'}, [("OTHER_CONTRACT", None, None)]),
        ({'"4S"': '"Pass"'}, [("OTHER_CONTRACT", None, None)]),
        ({'Declarer "S"': 'Declarer "N"'}, [("OTHER_DECLARER", "S", None)]),
        ({'"11"': '"10"'}, [("OTHER_RESULT", None, None)]),
        ({" AP": " Pass"}, [("UNFINISHED_AUCTION", None, None)]),
        ({"CJ C6 HQ": "CJ C6 HK"}, [("CARD_NOT_HELD", "E", 13)]),
        ({"S6 SK": "-  SK"}, [("CARD_MISSING", None, 2)]),
        # West throws a club on the third diamond, and the diamond at the end.
        ({"DJ D8": "CJ D8", "CJ C6": "DJ C6"}, [("REVOKE", "W", 7)]),
    ],
)
def test_faults(edits, faults):
    text = PLAYED
    for before, after in edits.items():
        text = text.replace(before, after)
    assert [(f.kind.name, f.seat, f.number) for f in reviewed(text).faults] == faults


@pytest.mark.parametrize(("claim", "fits"), [(7, False), (8, True), (12, True), (13, False)])
def test_a_claim_must_fit_the_tricks_played(claim, fits):
    text = PLAYED.split("C8 C4")[0].replace('"11"', f'"{claim}"') + "- - CQ -\n*"
    assert (reviewed(text).faults == ()) == fits


def test_a_lead_out_of_turn():
    text = PLAYED.split("[Play")[0] + '[Play "E"]\nHK H2 H4 HA'
    (fault,) = reviewed(text).faults
    assert (fault.kind.name, fault.seat) == ("LEAD_OUT_OF_TURN", "E")


@pytest.mark.parametrize("strain", Strain)
def test_trick_winners_agree_with_endplay(strain):
    random = Random(strain)
    for _ in range(10):
        deal, played, winners = shuffled_deal(random), [], []
        theirs = types.Deal(write_deal(deal), types.Player.west, types.Denom.find(strain.value))
        for _ in range(13):
            played.append({})
            for _ in Seat:
                card = random.choice(theirs.legal_moves())
                played[-1][Seat(theirs.curplayer.abbr)] = card.suit.name[0].upper() + card.rank.abbr
                theirs.play(card)
            winners.append(theirs.first.abbr)
        play = follow_play(deal, strain, Seat.WEST, played)
        assert ([trick.winner for trick in play.tricks], play.faults) == (winners, ())
