"""For developers. Nothing here is in the wheel."""
