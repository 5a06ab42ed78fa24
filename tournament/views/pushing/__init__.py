"""Publishing from a laptop to a hosted site."""
