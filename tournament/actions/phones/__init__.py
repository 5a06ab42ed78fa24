"""Writes from the tables, and the director's control of them."""
