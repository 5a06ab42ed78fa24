"""Tables for searched and imported movements."""
