"""Tables for the clock, the wall display and players' pages."""
