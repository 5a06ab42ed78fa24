"""Duplicate bridge movements, as pure functions.

The names in `__all__` are the public interface. Submodules may change.
"""

from movements.catalogue import Offer, build, offers, offers_for_boards
from movements.fairness import balance
from movements.room import Room
from movements.schedule import Kind, Movement, MovementError, Plan, Seating
from movements.verifier import Fault, Finding, verify

__all__ = [
    "Fault",
    "Finding",
    "Kind",
    "Movement",
    "MovementError",
    "Offer",
    "Plan",
    "Room",
    "Seating",
    "balance",
    "build",
    "offers",
    "offers_for_boards",
    "verify",
]
