"""Writes to teams and Swiss events."""
