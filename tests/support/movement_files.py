"""Made-up movement files, written from the formulas of two well-known movements."""


def mitchell(tables=5):
    """Each table's (NS, EW, set) by round, with East-West numbered from 1."""
    return [
        [(t + 1, (t - r) % tables + 1, (t + r) % tables + 1) for r in range(tables)]
        for t in range(tables)
    ]


def howell():
    """Four tables, with pair 8 stationary."""
    return [
        [
            (8 if ns is None else (ns + r) % 7 + 1, (ew + r) % 7 + 1, (s + r) % 7 + 1)
            for r in range(7)
        ]
        for ns, ew, s in ((None, 0, 0), (4, 6, 3), (3, 2, 5), (5, 1, 6))
    ]


def whist():
    """Eight players at two tables: North, South, East, West and the set."""
    return [
        [(*(8 if p is None else (p + r) % 7 + 1 for p in players), r + 1) for r in range(7)]
        for players in ((4, 0, 2, 1), (5, 3, 6, None))
    ]


def rainbow():
    return [
        [(*(5 * i + (t - i * r) % 5 + 1 for i in range(4)), (t + r) % 5 + 1) for r in range(5)]
        for t in range(5)
    ]


def altered(tables, round_, table, *sitting):
    tables[table - 1][round_ - 1] = sitting
    return tables


def ebuscore(title, kind, tables, size=4, last=0):
    rounds = len(tables[0])
    lines = [title, f"{kind},{len(tables)},{rounds * size},{size},{rounds},{last}"]
    lines += [",".join(str(n) for sitting in table for n in sitting) for table in tables]
    return "\r\n".join([*lines, "", ""]).encode()


def acblscore(tables, is_howell):
    heading = bytes([0x5D, 0x8D, is_howell, len(tables), len(tables[0]), len(tables[0])])
    return heading.ljust(707) + bytes(n for table in tables for sitting in table for n in sitting)


def dutch(tables, entrants):
    def written(*people, board_set):
        return "-".join(f"{n:2}" for n in people) + " " + "0ABCDEFGHIJ"[board_set]

    rounds = list(zip(*tables, strict=True))
    lines = [f"{entrants} {len(tables)} {len(rounds)} {len(rounds)} {int(len(rounds[0][0]) > 3)}"]
    lines += ["  ".join(written(*s[:-1], board_set=s[-1]) for s in round_) for round_ in rounds]
    return "\n".join([*lines, ""]).encode()
