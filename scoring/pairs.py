"""Scores a field of pairs: every line of every traveler, then each contestant's total."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scoring.boards import Vulnerability
from scoring.comparison import Points, Turnout, frequencies
from scoring.errors import ScoringError, gettext_noop
from scoring.imp_scale import butler, cross_imps
from scoring.matchpoints import board_top, matchpoints, round_board
from scoring.outcomes import Award, Outcome, SideResult, Weighted
from scoring.penalties import Penalty
from scoring.rounding import round_half_away
from scoring.rules import Method, Rules

_COMPARE = {Method.MATCHPOINTS: matchpoints, Method.BUTLER: butler, Method.CROSS_IMPS: cross_imps}


@dataclass(frozen=True, slots=True)
class Line:
    """One table's result. Each side lists its contestants' keys: one pair, or none if empty."""

    key: int
    ns: tuple[int, ...]
    ew: tuple[int, ...]
    outcome: Outcome
    version: str = ""


@dataclass(frozen=True, slots=True)
class Traveler:
    vulnerability: Vulnerability
    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Total:
    """A contestant's evening. `total` is factored up to the fullest card in the field."""

    boards: int
    total: Fraction
    percentage: Fraction | None
    # The part of `total` that is penalties and corrections.
    adjustment: Fraction = Fraction(0)
    # What `total` is out of: the fullest card's tops, or its boards where there are no tops.
    full: Fraction = Fraction(1)


@dataclass(frozen=True, slots=True)
class Scores:
    """Points by line key for each direction, and totals by contestant key."""

    ns: Mapping[int, Points]
    ew: Mapping[int, Points]
    totals: Mapping[int, Total]


@dataclass(frozen=True, slots=True)
class _Entry:
    """One side of one line."""

    line: Line
    contestants: tuple[int, ...]
    result: SideResult


@dataclass(slots=True)
class _Card:
    boards: int = 0
    earned: Fraction = Fraction(0)
    # The sum of the tops; at IMPs every board weighs 1.
    weight: Fraction = Fraction(0)
    adjustment: Fraction = Fraction(0)

    def add(self, points: Points) -> None:
        self.boards += 1
        self.earned += points.value
        self.weight += 1 if points.top is None else points.top


def score_pairs(
    travelers: Sequence[Traveler], method: Method, rules: Rules, penalties: Sequence[Penalty] = ()
) -> Scores:
    """Score boards that one field plays in one session. Blank lines count as scheduled."""
    boards = [_directions(traveler) for traveler in travelers]
    normal = max((len(entries) for board in boards for entries in board), default=0)
    if normal < 2:
        raise ScoringError(
            "no-comparison",
            gettext_noop("No board is played at two tables, so there is nothing to compare."),
        )
    points: tuple[dict[int, Points], dict[int, Points]] = ({}, {})
    cards: dict[int, _Card] = defaultdict(_Card)
    awards = []
    for board in boards:
        for entries, earned in zip(board, points, strict=True):
            for entry, result in _score_direction(entries, normal, method, rules):
                if isinstance(entry.result, Award):
                    awards.append((entry, entry.result, result, earned))
                    continue
                earned[entry.line.key] = result
                for contestant in entry.contestants:
                    cards[contestant].add(result)

    # Law 12C2c looks at the real boards only, so awards are filled in last.
    averages = {key: card.earned / card.weight for key, card in cards.items() if rules.own_average}
    for entry, award, nominal, earned in awards:
        for contestant in entry.contestants:
            earned[entry.line.key] = _awarded(award, nominal, averages.get(contestant), rules)
            cards[contestant].add(earned[entry.line.key])
    top = max((p.top for side in points for p in side.values() if p.top), default=None)
    for penalty in penalties:
        if penalty.contestant in cards:
            cards[penalty.contestant].adjustment += penalty.worth(top) or 0
    return Scores(*points, _totals(cards, method, rules))


def _directions(traveler: Traveler) -> tuple[list[_Entry], list[_Entry]]:
    north_south, east_west = [], []
    for line in traveler.lines:
        if line.outcome.status.is_scheduled:
            ns, ew = line.outcome.sides(traveler.vulnerability)
            if line.ns:
                north_south.append(_Entry(line, line.ns, ns))
            if line.ew:
                east_west.append(_Entry(line, line.ew, ew))
    return north_south, east_west


def _score_direction(
    entries: list[_Entry], normal: int, method: Method, rules: Rules
) -> Iterator[tuple[_Entry, Points]]:
    """Points for the real results, and each award's nominal worth."""
    groups: dict[str, list[tuple[_Entry, Weighted]]] = defaultdict(list)
    awards = []
    for entry in entries:
        if isinstance(entry.result, Award):
            awards.append((entry, entry.result))
        elif entry.result is not None:
            groups[entry.line.version].append((entry, entry.result))
    turnout = Turnout(normal, len(awards), tuple(len(group) for group in groups.values()))
    top = board_top(turnout, rules) if method is Method.MATCHPOINTS else None

    for group in groups.values():
        results = [result for _, result in group]
        by_score = _COMPARE[method](frequencies(results), turnout, rules)
        by_result = {result: _weighed(result, by_score, top, rules) for result in set(results)}
        for entry, result in group:
            yield entry, by_result[result]
    for entry, award in awards:
        if top is None:
            yield entry, Points((award.percent - 50) / 10 * rules.average_plus_imps)
        else:
            yield entry, Points(award.percent * top / 100, top)


def _weighed(
    result: Weighted, by_score: Mapping[int, Fraction], top: Fraction | None, rules: Rules
) -> Points:
    value = sum((by_score[score] * weight for score, weight in result), Fraction(0))
    return _rounded(value, top, rules)


def _awarded(award: Award, nominal: Points, average: Fraction | None, rules: Rules) -> Points:
    own = None if average is None else average * (nominal.top or 1)
    return _rounded(award.adjusted(nominal.value, own), nominal.top, rules)


def _rounded(value: Fraction, top: Fraction | None, rules: Rules) -> Points:
    return Points(value if top is None else round_board(value, top, rules), top)


def _totals(cards: Mapping[int, _Card], method: Method, rules: Rules) -> dict[int, Total]:
    fullest = max((card.weight for card in cards.values()), default=Fraction(0))
    totals = {}
    for contestant, card in cards.items():
        total = card.earned * fullest / card.weight + card.adjustment
        if rules.total_step is not None:
            total = round_half_away(total, rules.total_step)
        percentage = 100 * total / fullest if method is Method.MATCHPOINTS else None
        totals[contestant] = Total(card.boards, total, percentage, card.adjustment, fullest)
    return totals
