"""Writes of hand records."""
