"""The club's people: their careers, duplicates and traces."""
