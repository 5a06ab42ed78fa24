"""What a director types for strata, handicaps and master points."""
