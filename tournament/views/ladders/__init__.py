"""Ladders and the rating."""
