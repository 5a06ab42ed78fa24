"""Score pads for social tables."""
