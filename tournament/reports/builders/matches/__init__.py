"""Reports of teams and Swiss events."""
