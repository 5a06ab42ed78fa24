"""Pages for entry at the table."""
