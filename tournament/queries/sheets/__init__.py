"""A stored event as a sheet names it: its entries by number, and its lines by board and pairs."""
