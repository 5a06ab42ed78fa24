"""Tables for entry at the table."""
