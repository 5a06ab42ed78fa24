"""The pages of teams and Swiss events."""
