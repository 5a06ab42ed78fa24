"""Movements for individuals, in which players change partners and each is ranked alone.

The names in `__all__` are the public interface. Submodules may change.
"""

from movements.individuals.fairness import individual_balance
from movements.individuals.room import IndividualRoom
from movements.individuals.schedule import Foursome, IndividualKind, IndividualPlan, Schedule
from movements.individuals.verifier import IndividualFault, IndividualFinding, verify_individual

__all__ = [
    "Foursome",
    "IndividualFault",
    "IndividualFinding",
    "IndividualKind",
    "IndividualPlan",
    "IndividualRoom",
    "Schedule",
    "individual_balance",
    "verify_individual",
]
