"""Results as people type and write them."""
