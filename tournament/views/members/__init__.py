"""The club's people: their public pages, and the director's list."""
