"""Tables for hand records."""
