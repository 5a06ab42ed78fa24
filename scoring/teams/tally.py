"""One side's account of a match."""

from dataclasses import dataclass
from fractions import Fraction

from scoring.rounding import round_half_away


@dataclass(frozen=True, slots=True)
class Tally:
    """IMPs, points or boards, for and against. After a split score the two sides' differ."""

    won: Fraction = Fraction(0)
    lost: Fraction = Fraction(0)

    @property
    def net(self) -> Fraction:
        return self.won - self.lost

    @property
    def margin(self) -> int:
        """Fractions are kept until the match total, where halves go away from zero."""
        return int(round_half_away(self.net, 1))
