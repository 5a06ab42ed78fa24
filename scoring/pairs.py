"""Scores a field of pairs: every line of every traveler, then each contestant's total."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from scoring.boards import Vulnerability
from scoring.comparison import Frequencies, Points, Turnout, frequencies
from scoring.errors import ScoringError, gettext_noop
from scoring.imp_scale import butler, cross_imps, divisor
from scoring.matchpoints import board_top, matchpoints, round_board
from scoring.outcomes import Award, Outcome, SideResult, Weighted
from scoring.penalties import Penalty
from scoring.rounding import exact_sum, round_half_away
from scoring.rules import Method, Rules, Totals

_AVERAGE_PLUS_POINTS = Fraction(100)


def _total_points(counts: Frequencies, turnout: Turnout, rules: Rules) -> dict[int, Fraction]:
    return {score: Fraction(score) for score in counts}


_COMPARE = {
    Method.MATCHPOINTS: matchpoints,
    Method.BUTLER: butler,
    Method.CROSS_IMPS: cross_imps,
    Method.TOTAL_POINTS: _total_points,
}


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
    # North-South's Butler datum, where one is supplied. It is for the deal as it should be.
    datum: int | None = None
    # The contestants who sat out while they were due to play it.
    sitting_out: Sequence[int] = ()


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
    # By line and contestant, where an award is worth different amounts to two partners.
    own: Mapping[tuple[int, int], Points] = field(default_factory=dict)

    def earned(self, line: Line, contestant: int) -> Points | None:
        side = self.ns if contestant in line.ns else self.ew
        return self.own.get((line.key, contestant), side.get(line.key))


@dataclass(frozen=True, slots=True)
class Entry:
    """One side of one line."""

    line: Line
    contestants: tuple[int, ...]
    result: SideResult


@dataclass(slots=True)
class _Card:
    points: list[Points] = field(default_factory=list)
    adjustment: Fraction = Fraction(0)

    @property
    def earned(self) -> Fraction:
        return exact_sum(each.value for each in self.points)

    @property
    def weight(self) -> Fraction:
        """The sum of the tops; at IMPs every board weighs 1."""
        return exact_sum(1 if each.top is None else each.top for each in self.points)


def score_pairs(
    travelers: Sequence[Traveler], method: Method, rules: Rules, penalties: Sequence[Penalty] = ()
) -> Scores:
    """Score boards that one field plays in one session. Blank lines count as scheduled."""
    boards = [directions(traveler) for traveler in travelers]
    normal = max((len(entries) for board in boards for entries in board), default=0)
    if normal < 2:
        raise ScoringError(
            "no-comparison",
            gettext_noop("No board is played at two tables, so there is nothing to compare."),
        )
    points: tuple[dict[int, Points], dict[int, Points]] = ({}, {})
    cards: dict[int, _Card] = defaultdict(_Card)
    awards = []
    tops: list[Fraction] = []
    for board, traveler in zip(boards, travelers, strict=True):
        for entries, earned, sign in zip(board, points, (1, -1), strict=True):
            datum = traveler.datum and sign * traveler.datum
            for entry, result in _score_direction(entries, normal, datum, method, rules):
                # A direction's lines share one top.
                if result.top and not (tops and tops[-1] is result.top):
                    tops.append(result.top)
                if isinstance(entry.result, Award):
                    awards.append((entry, entry.result, result, earned))
                    continue
                earned[entry.line.key] = result
                for contestant in entry.contestants:
                    cards[contestant].points.append(result)

    # Law 12C2c looks at the real boards only, so awards are filled in last.
    # An average of raw scores tells what cards a pair held, so it is not followed.
    follows = rules.own_average and method is not Method.TOTAL_POINTS
    awarded = {key for entry, *_ in awards for key in entry.contestants if follows} & cards.keys()
    averages = {key: cards[key].earned / cards[key].weight for key in awarded}
    own: dict[tuple[int, int], Points] = {}
    for entry, award, nominal, earned in awards:
        worth = {k: _awarded(award, nominal, averages.get(k), rules) for k in entry.contestants}
        for key, each in worth.items():
            cards[key].points.append(each)
        earned[entry.line.key] = worth[entry.contestants[0]]
        if len(set(worth.values())) > 1:
            # The traveler shows the plain award, and each partner's scorecard their own.
            earned[entry.line.key] = _awarded(award, nominal, None, rules)
            own |= {(entry.line.key, key): each for key, each in worth.items()}
    top = max(tops, default=None)
    for penalty in penalties:
        if penalty.contestant in cards:
            cards[penalty.contestant].adjustment += penalty.worth(top) or 0
    sat_out = Counter(key for traveler in travelers for key in traveler.sitting_out)
    return Scores(*points, _totals(cards, _fullest(cards, sat_out, top, rules), method, rules), own)


def directions(traveler: Traveler) -> tuple[list[Entry], list[Entry]]:
    north_south, east_west = [], []
    for line in traveler.lines:
        if line.outcome.status.is_scheduled:
            ns, ew = line.outcome.sides(traveler.vulnerability)
            if line.ns:
                north_south.append(Entry(line, line.ns, ns))
            if line.ew:
                east_west.append(Entry(line, line.ew, ew))
    return north_south, east_west


def _score_direction(
    entries: list[Entry], normal: int, datum: int | None, method: Method, rules: Rules
) -> Iterator[tuple[Entry, Points]]:
    """Points for the real results, and each award's nominal worth."""
    groups: dict[str, list[tuple[Entry, Weighted]]] = defaultdict(list)
    awards = []
    for entry in entries:
        if isinstance(entry.result, Award):
            awards.append((entry, entry.result))
        elif entry.result is not None:
            groups[entry.line.version].append((entry, entry.result))
    turnout = Turnout(normal, len(awards), tuple(len(group) for group in groups.values()))
    top = board_top(turnout, rules) if method is Method.MATCHPOINTS else None

    for version, group in groups.items():
        results = [result for _, result in group]
        compared = turnout if version or datum is None else replace(turnout, datum=datum)
        by_score = _COMPARE[method](frequencies(results), compared, rules)
        by_result = {result: _weighed(result, by_score, top, rules) for result in set(results)}
        for entry, result in group:
            yield entry, by_result[result]
    for entry, award in awards:
        if top is not None:
            yield entry, Points(award.percent * top / 100, top)
        elif method is Method.TOTAL_POINTS:
            real = [result for group in groups.values() for _, result in group]
            average = Fraction(sum(s * w for result in real for s, w in result), len(real) or 1)
            yield entry, Points(average + award.in_imps(_AVERAGE_PLUS_POINTS))
        else:
            # The award is earned against every other table, and divided like a real result.
            factor = (normal - 1) / divisor(normal, rules) if method is Method.CROSS_IMPS else 1
            yield entry, Points(award.in_imps(rules.average_plus_imps) * factor)


def _weighed(
    result: Weighted, by_score: Mapping[int, Fraction], top: Fraction | None, rules: Rules
) -> Points:
    if len(result) == 1:
        return _rounded(by_score[result[0][0]], top, rules)
    value = exact_sum(by_score[score] * weight for score, weight in result)
    return _rounded(value, top, rules)


def _awarded(award: Award, nominal: Points, average: Fraction | None, rules: Rules) -> Points:
    own = None if average is None else average * (nominal.top or 1)
    return _rounded(award.adjusted(nominal.value, own), nominal.top, rules)


def _rounded(value: Fraction, top: Fraction | None, rules: Rules) -> Points:
    if top is not None:
        return Points(round_board(value, top, rules), top)
    return Points(value if rules.imp_step is None else round_half_away(value, rules.imp_step))


def _fullest(
    cards: Mapping[int, _Card], sat_out: Counter[int], top: Fraction | None, rules: Rules
) -> Fraction:
    if top is not None and rules.full_score:
        return Fraction(rules.full_score)
    each = (top or 1) if rules.sit_outs_count else 0
    weights = (card.weight + each * sat_out[key] for key, card in cards.items())
    return max(weights, default=Fraction(0))


def _totals(
    cards: Mapping[int, _Card], fullest: Fraction, method: Method, rules: Rules
) -> dict[int, Total]:
    way = Totals.SCALED if method is Method.MATCHPOINTS else rules.totals
    full = Fraction(1) if way is Totals.PER_BOARD else fullest
    totals = {}
    for contestant, card in cards.items():
        factor = 1 if way is Totals.SUMMED else full / card.weight
        adjustment = card.adjustment * full / fullest
        total = card.earned * factor + adjustment
        if rules.total_step is not None:
            total = round_half_away(total, rules.total_step)
        percentage = 100 * total / fullest if method is Method.MATCHPOINTS else None
        totals[contestant] = Total(len(card.points), total, percentage, adjustment, full)
    return totals
