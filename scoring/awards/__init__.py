"""What a result earns besides its place: in a stratum, on handicap, and in master points."""
