"""Reads for entry at the table."""
