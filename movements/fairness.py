"""How evenly each pair competes with each of its rivals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from movements.schedule import Seating


def balance(seats: Sequence[Seating], winners: int = 1) -> Fraction:
    """The quality factor Qf. At 100, whole numbers could not be spread more evenly.

    On a set played n times, two pairs compete by n-1 if they meet, +1 if they sit the same way
    and -1 otherwise. With two winners, only pairs in the same ranking are rivals.
    """
    travelers: dict[tuple[int, ...], list[tuple[int, ...]]] = defaultdict(list)
    for seat in seats:
        if seat.is_played:
            travelers[seat.boards].append(seat.pairs)
    competition: Counter[tuple[int, int]] = Counter()
    for lines in travelers.values():
        sides = sorted(side for ns, ew in lines for side in ((ns, 1), (ew, -1)))
        for (one, way), (other, other_way) in combinations(sides, 2):
            competition[one, other] += way * other_way
        for line in lines:
            competition[min(line), max(line)] += len(lines)

    pairs = sorted({pair for seat in seats for pair in seat.pairs})
    north_south = {seat.ns for seat in seats}
    amounts = [
        competition[one, other]
        for one, other in combinations(pairs, 2)
        if winners == 1 or (one in north_south) == (other in north_south)
    ]
    squares = sum(amount * amount for amount in amounts)
    if not squares:
        return Fraction(0)
    even, over = divmod(sum(amounts), len(amounts))
    return Fraction(100 * ((len(amounts) - over) * even**2 + over * (even + 1) ** 2), squares)
