"""A made-up evening as Ruter and ACBLscore would save it: three tables, three boards."""

import struct
from dataclasses import dataclass, field

from tests.support.hands import DEAL

# Matchpoints by hand, with a top of 4. Board 1: NS 2, 4, 0. Board 2 has two real results, which
# Neuberg makes 3.5 and 0.5, and an A+/A- worth 2.4 and 1.6. Board 3: NS 0, 3, 3.
MATCHPOINTS = {"1": "5.5", "2": "7.5", "3": "5.4", "4": "4.6", "5": "11.5", "6": "1.5"}
_COLUMNS = (
    r"Table\1R;Round\1R;PairId_NS\1R;PairId_EW\1R;Contract\3L;Declarer\1R;Result\2R;Lead\3L;"
    r"Score_NS\5R;Score_EW\5R"
)
RUTER = f"""% PBN 2.0
% <META name=Generator content="Ruter">
[Event "Tisdagstävling"]
[Site "BK Exempel"]
[Date "2026.01.06"]
[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "{DEAL}"]
[Scoring "MatchPoints;MP1"]
[Competition "Pairs"]
[TotalScoreTable "Rank;PairId;Direction;TotalScoreMP;TotalPercentage;Names;MemberID1;MemberID2"]
1 5 "Ö-V" 11.5 95.83 "Åsa Ek - Bo Lind-Holm" "501" "+1"
2 2 "N-S"  7.5 62.50 "Cia Al - Dag Ås"       "201" "202"
3 1 "N-S"  5.5 45.83 "Eva By - Finn Mo"      "101" -
4 3 "N-S"  5.4 45.00 "Gun Ed - Hans Ny"      "301" "302"
5 4 "Ö-V"  4.6 38.33 "Ida Re - Jan Su"       "401" "402"
6 6 "Ö-V"  1.5 12.50 "Kaj Ti - Lis Ur"       "601" "602"
[ScoreTable "{_COLUMNS}"]
1 1 1 4 4S   S 10 HT "420"     -
2 3 2 6 4S   S 11 C3 "450"     -
3 2 3 5 4SX  S  9 HT     - "100"

[Board "2"]
[ScoreTable "{_COLUMNS}"]
1 2 1 6 1N   N  7 D2  "90"     -
2 1 2 5 Pass -  - -    "0"     -
3 3 3 4 -    -  - -   "A+"  "A-"

[Board "3"]
[ScoreTable "{_COLUMNS}"]
1 3 1 5 3N   E  9 S4     - "600"
2 2 2 4 3N   E  8 S4 "100"     -
3 1 3 6 3N   W  8 H2 "100"     -
"""

# The same results: board, table, then each side's pair and its own score in tens, or a code.
RESULTS = (
    *((1, 1, 1, 42, 1, -42), (1, 2, 2, 45, 3, -45), (1, 3, 3, -10, 2, 10)),
    *((2, 1, 1, 9, 3, -9), (2, 2, 2, 0, 2, 0), (2, 3, 3, 2060, 1, 2040)),
    *((3, 1, 1, -60, 2, 60), (3, 2, 2, 10, 1, -10), (3, 3, 3, 10, 3, -10)),
)


@dataclass
class GameSection:
    label: str = "A"
    event: int = 1
    results: tuple = RESULTS
    howell: bool = False
    scored_with: int = 0
    full_score: int = 6
    # By table and direction (0 or 1), in hundredths of a matchpoint.
    adjustments: dict = field(default_factory=dict)
    ineligible: tuple = ()


def game_file(*sections, kinds=(0,)):
    """An ACBLscore game file, with an event of each of the `kinds`."""
    data = bytearray(b"\x12\x0a\x03AC3".ljust(0xA14, b"\0"))

    def block(size):
        data.extend(struct.pack("<H", size - 2).ljust(size, b"\0"))
        return len(data) - size

    def put(at, layout, *values):
        struct.pack_into("<" + layout, data, at, *values)

    def add_pair(section, table, side):
        at = block(0x194)
        put(at + 4, "i", section.adjustments.get((table, side), 0))
        put(at + 0x33, "B", (table, side) in section.ineligible)
        for seat, number in enumerate((f"K{side}0000{table}", "NM")):
            who = at + 0xA4 + 120 * seat
            put(who, "17p17p", f"{section.label}{table}".encode(), b"NSEW"[2 * side + seat :][:1])
            put(who + 0x36, "8p", number.encode())
        return at

    for index, kind in enumerate(kinds):
        at = block(0x2E6)
        put(0x12 + 4 * index, "I", at)
        put(0xDA + index, "B", kind)
        put(at + 4, "26p", f"Game {index + 1}".encode())
        put(at + 0x48, "20p26p", b"January 6, 2026", b"Caf\xe9 Club")
    for slot, section in enumerate(sections):
        at, boards = block(0x324), block(0x26 + 8 * 3)
        put(0x13E + 22 * slot, "B3pII", section.event, section.label.encode(), at, boards)
        put(0x13E + 22 * slot + 15, "BxB", section.scored_with, section.scored_with)
        put(at + 0x18, "B2xH", section.howell, 6 if section.howell else 3)
        put(at + 0x4E, "H", section.full_score)
        for side in (0, 1):
            index = block(0x14 + 8 * 3)
            put(at + 4 + 4 * side, "I", index)
            put(index + 6, "B", 3)
            for table in (1, 2, 3):
                put(index + 0x10 + 8 * table, "I", add_pair(section, table, side))
                put(at + 0x179 + 4 * table + side, "B", table)
                put(at + 0x12B + 2 * (table + 3 * side), "BB", table, side + 1)
        put(boards + 4, "H", 3)
        for board in (1, 2, 3):
            rows = [row[1:] for row in section.results if row[0] == board]
            start = block(6 + 18 * len(rows))
            put(boards + 0x26 + 8 * (board - 1), "BxHI", board, len(rows), start)
            for index, (table, ns, ns_score, ew, ew_score) in enumerate(rows):
                row = ((board - table) % 3 + 1, table, ns, ns_score, ew + 3 * section.howell)
                put(start + 6 + 18 * index, "BBHh4xHh", *row, ew_score)
    put(6, "I", len(data))
    return bytes(data)
