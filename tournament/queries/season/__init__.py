"""Reads across a club's events, all from their stored finishes."""
