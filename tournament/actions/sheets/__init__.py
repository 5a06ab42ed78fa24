"""Loading a sheet of members, entries or travelers into the club or a stored event."""
