"""Rulings and repairs. Each is part of a change, so that it can be tried and rolled back."""
