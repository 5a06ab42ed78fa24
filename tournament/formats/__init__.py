"""Bytes to plain records and back, without Django."""
