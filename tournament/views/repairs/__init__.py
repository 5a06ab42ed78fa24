"""Rulings and repairs, the history, and the check before results go final."""
