"""Merging and erasing the club's people."""
