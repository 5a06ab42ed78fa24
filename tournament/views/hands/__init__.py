"""Pages for hand records."""
