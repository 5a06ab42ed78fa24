"""Movements for individuals, in which players change partners and each is ranked alone.

The names in `__all__` are the public interface. Submodules may change.
"""

from movements.individuals.catalogue import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    IndividualOffer,
    build_individual,
    individual_offers,
    individual_offers_for_boards,
    weigh_individual,
)
from movements.individuals.fairness import individual_balance
from movements.individuals.room import IndividualRoom
from movements.individuals.schedule import (
    Foursome,
    IndividualKind,
    IndividualPlan,
    Schedule,
)
from movements.individuals.verifier import IndividualFault, IndividualFinding, verify_individual

__all__ = [
    "FEWEST_PLAYERS",
    "MOST_PLAYERS",
    "Foursome",
    "IndividualFault",
    "IndividualFinding",
    "IndividualKind",
    "IndividualOffer",
    "IndividualPlan",
    "IndividualRoom",
    "Schedule",
    "build_individual",
    "individual_balance",
    "individual_offers",
    "individual_offers_for_boards",
    "verify_individual",
    "weigh_individual",
]
