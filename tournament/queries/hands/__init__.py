"""Reads of hand records."""
