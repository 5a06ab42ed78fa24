"""Match play: the score of a match, its victory points, and the league table."""
