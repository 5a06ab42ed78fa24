"""Duplicate bridge movements, as pure functions.

The names in `__all__` are the public interface. Submodules may change.
"""

from movements.catalogue import build
from movements.choosing import Offer, appraise, fairest, offers, offers_for_boards, offers_for_time
from movements.draws.draw import Draw, Entry, Match, OddField, Triangle
from movements.draws.knockout import (
    Bracket,
    Loser,
    Seed,
    Tie,
    Winner,
    double_knockout,
    single_knockout,
)
from movements.draws.round_robin import round_robin
from movements.draws.swiss import first_swiss_draw, swiss_draw
from movements.draws.verifier import DrawFault, DrawFinding, verify_draws
from movements.draws.whist import WhistSeat, american_whist
from movements.fairness import balance
from movements.room import Room
from movements.schedule import Kind, Movement, MovementError, Plan, Seating
from movements.verifier import Fault, Finding, verify

__all__ = [
    "Bracket",
    "Draw",
    "DrawFault",
    "DrawFinding",
    "Entry",
    "Fault",
    "Finding",
    "Kind",
    "Loser",
    "Match",
    "Movement",
    "MovementError",
    "OddField",
    "Offer",
    "Plan",
    "Room",
    "Seating",
    "Seed",
    "Tie",
    "Triangle",
    "WhistSeat",
    "Winner",
    "american_whist",
    "appraise",
    "balance",
    "build",
    "double_knockout",
    "fairest",
    "first_swiss_draw",
    "offers",
    "offers_for_boards",
    "offers_for_time",
    "round_robin",
    "single_knockout",
    "swiss_draw",
    "verify",
    "verify_draws",
]
