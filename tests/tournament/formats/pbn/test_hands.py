import datetime
import json
from random import Random

import pytest
from endplay.parsers import pbn as endplay_pbn

from scoring import Seat, Strain
from scoring.deals.cards import PACK
from scoring.deals.review import review
from tests.support.hands import DEAL, DEMO, PLAYED, demo_hands, pbn
from tests.support.needs import shared
from tournament.formats.messages import FileError
from tournament.formats.pbn.deals import write_deal
from tournament.formats.pbn.hands import LARGEST_FILE, read_hands
from tournament.formats.pbn.writing import write_hands
from tournament.formats.stored_hands import dump_hand, load_hand

# Boards, those with a table of makeable contracts, and those whose table has every figure.
REAL = {
    "bigdeal-1.1-ability-minimax": (14, 14, 14),
    "bigdeal-2.0": (15, 0, 0),
    "bridgecomposer-5.107-commongame": (36, 36, 36),
    "bridgecomposer-5.57-8bit-czech": (15, 15, 15),
    "bridgenz-txt2pbn": (30, 30, 0),
    "dealmaster-pro": (26, 26, 0),
    "jfr-minimal": (16, 16, 16),
    "kgb-converter-hash-inherit": (99, 32, 32),
    "pbntools-8bit-polish-per-table": (27, 0, 0),
    "squaredeal-2.4": (32, 0, 0),
}


def test_every_real_file_opens():
    found = {}
    for path in shared("real-events/pbn-hands").iterdir():
        file = read_hands(path.read_bytes())
        tables = [hand.makeable for hand in file.boards if hand.makeable]
        found[path.stem] = (len(file.boards), len(tables), sum(t.is_complete for t in tables))
        assert file.notes == []
    assert found == REAL


@pytest.mark.parametrize(
    "tag",
    ['DoubleDummyTricks "9b5849b5a42183822838"', 'Ability "N:9B584 E:21838 S:9B5A4 W:22838"'],
)
def test_short_tables_of_makeable_contracts(tag):
    (hand,) = read_hands(pbn(DEAL) + f"[{tag}]".encode()).boards
    cells = [("N", "NT"), ("N", "S"), ("N", "D"), ("S", "D"), ("E", "S"), ("W", "S"), ("W", "C")]
    tricks = [hand.makeable.tricks(Seat(seat), Strain(strain)) for seat, strain in cells]
    assert tricks == [9, 11, 8, 10, 1, 2, 8]


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (DEAL.replace("KQ72", "AQ72"), "The ♠A is dealt more than once."),
        (DEAL.replace("KQ72", "KQ7"), "North has 12, East 13, South 13 and West 13."),
        (DEAL.replace("KQ72", "KQ7").replace("T94", "T942"), "North has 12, East 14,"),
        (DEAL.rsplit(" ", 1)[0] + " -", "and West 0."),
        (DEAL.replace("KQ72", "KQ7x"), "“SX” is not a card."),
        (DEAL.replace(".A5", "A5"), "A hand is four suits"),
        (DEAL[2:], "A deal is a seat, a colon"),
    ],
)
def test_every_bad_deal_is_named(deal, cause):
    with pytest.raises(FileError) as refusal:
        read_hands(pbn(DEAL, deal, DEAL, deal, first=6))
    problems = str(refusal.value).splitlines()
    assert [problem[:8] for problem in problems] == ["Board 7:", "Board 9:"]
    assert cause in problems[0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no deals"),
        (b"PK\x03\x04\0\0x", "is not text"),
        (b"Board,NS,EW,Result\n1,1,2,420", "no deals"),
        (pbn(DEAL) + b"\n" + pbn("E" + DEAL[1:]), "Board 1: The file has two different deals"),
        (pbn(DEAL, first=1000), "Line 1: The deal needs a board number"),
        (b" " * (LARGEST_FILE + 1), "over 2 MB"),
        ("\n".join([PLAYED] * 201).encode(), "Board 1: It has over 200 auctions"),
    ],
    ids=range(7),
)
def test_refusals(data, message):
    with pytest.raises(FileError, match=message):
        read_hands(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_loose_spelling(encoding):
    deal = DEAL.lower().replace("t", "10")
    text = f'[Event "Café"]\n[Vulnerable "Love"]\n[Dealer "west"]\n[Deal " {deal} "]'
    file = read_hands(text.encode(encoding))
    (hand,) = file.boards
    assert (file.title, hand.number, hand.dealer, write_deal(hand.deal)) == ("Café", 1, "W", DEAL)


def test_an_auction_with_its_notes_survives_storage():
    (hand,) = read_hands(PLAYED.replace('"N"]\n1C', '"W"]\n- 1C').encode()).boards
    (table,) = hand.tables
    assert " ".join(table.calls) == "1C Pass 1S Pass 2S Pass 4S Pass Pass Pass"
    assert (table.dealer, table.notes) == ("N", {4: "Four-card support"})
    assert load_hand(json.loads(json.dumps(dump_hand(hand)))) == hand


@pytest.mark.parametrize("call", ["8C", "^S", "AP"])
def test_an_unreadable_auction_costs_neither_the_deal_nor_the_play(call):
    file = read_hands(PLAYED.replace("AP", f"AP {call}").encode())
    (table,) = file.boards[0].tables
    assert (table.calls, len(table.played)) == ((), 13)
    assert list(map(str, file.notes)) == [
        f"Board 1: The auction has “{call}”, which is not a call. It is left out."
    ]


def test_endplay_reads_what_is_written():
    hands = demo_hands()
    data = write_hands(hands, 'The "Big" [Cup] {周四}; \\', "Café", datetime.date(2026, 1, 8))
    boards = endplay_pbn.loads(data.decode("latin-1").replace("\r\n", "\n"))
    assert [(b.board_num, b.dealer.abbr, b.vul.name, b.deal.to_pbn()) for b in boards] == [
        (h.number, h.dealer, h.vulnerability.lower(), write_deal(h.deal)) for h in hands
    ]
    assert read_hands(data).boards == hands


def test_a_damaged_file_is_refused_or_gives_whole_deals():
    random, refused = Random(52), 0
    whole = PLAYED.encode() + b"\n" + b"\n\n".join(DEMO.split(b"\n\n")[1:3])
    for _ in range(600):
        data = bytearray(whole[: random.choice([None, random.randrange(1, len(whole))])])
        for _ in range(random.randrange(4)):
            start = random.randrange(len(data) + 1)
            noise = random.choices(b'[]{}"\\;%#-=*^:. \n\0\xff019ANSTX', k=random.randrange(3))
            data[start : start + random.randrange(3)] = noise
        try:
            hands = read_hands(bytes(data)).boards
        except FileError:
            refused += 1
            continue
        for hand in hands:
            assert sorted(c for h in hand.deal.hands for c in h.cards) == sorted(PACK)
            assert load_hand(dump_hand(hand)) == hand
            assert all(len(review(hand.deal, t).play.tricks) <= 13 for t in hand.tables)
    assert 100 < refused < 500
