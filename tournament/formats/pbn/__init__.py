"""Portable Bridge Notation. `games` knows its syntax; the other modules give the tags meaning."""
