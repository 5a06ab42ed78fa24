"""The scoring rules of duplicate bridge, as pure functions on exact numbers.

The names in `__all__` are the public interface. Submodules may change.
"""

from scoring.boards import Seat, Vulnerability, dealer_of, vulnerability_of
from scoring.comparison import Points
from scoring.contracts import Contract, Doubling, Strain
from scoring.errors import ScoringError
from scoring.imp_scale import imps
from scoring.lines import Line, Traveler
from scoring.notation.reading import read_result
from scoring.notation.spelling import Habits
from scoring.notation.writing import write_result
from scoring.outcomes import Award, Outcome, Ruling, Share, Status
from scoring.pairs import Scores, Total, score_pairs
from scoring.penalties import Penalty, Unit
from scoring.plausibility import check_possible
from scoring.ranking import Place, rank
from scoring.rounding import to_decimal
from scoring.rules import (
    PRESETS,
    CarryOver,
    Divisor,
    Factoring,
    Method,
    Rules,
    Scale,
    SmallGroup,
    Totals,
)
from scoring.teams.band import Band
from scoring.teams.comparing import BoardState, MatchBoard
from scoring.teams.matches import BoardScore, MatchMethod, MatchScore, score_match
from scoring.teams.own_table import read_vp_table
from scoring.teams.scales import ScaleName, VpScale, victory_points
from scoring.teams.tally import Tally
from scoring.teams.tie_breaks import TieBreak

__all__ = [
    "PRESETS",
    "Award",
    "Band",
    "BoardScore",
    "BoardState",
    "CarryOver",
    "Contract",
    "Divisor",
    "Doubling",
    "Factoring",
    "Habits",
    "Line",
    "MatchBoard",
    "MatchMethod",
    "MatchScore",
    "Method",
    "Outcome",
    "Penalty",
    "Place",
    "Points",
    "Rules",
    "Ruling",
    "Scale",
    "ScaleName",
    "Scores",
    "ScoringError",
    "Seat",
    "Share",
    "SmallGroup",
    "Status",
    "Strain",
    "Tally",
    "TieBreak",
    "Total",
    "Totals",
    "Traveler",
    "Unit",
    "VpScale",
    "Vulnerability",
    "check_possible",
    "dealer_of",
    "imps",
    "rank",
    "read_result",
    "read_vp_table",
    "score_match",
    "score_pairs",
    "to_decimal",
    "victory_points",
    "vulnerability_of",
    "write_result",
]
