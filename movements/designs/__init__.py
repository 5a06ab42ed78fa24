"""One-winner movements found by search: those that ship, and the search for more."""

from movements.designs.shipped import Design, all_designs, design_seats, designs

__all__ = ["Design", "all_designs", "design_seats", "designs"]
