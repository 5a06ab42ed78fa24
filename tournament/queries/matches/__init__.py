"""Reads of teams and Swiss events."""
