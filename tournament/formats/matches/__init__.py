"""What the readers of teams and Swiss files share, whatever the format."""
