"""Draws for match play: Swiss, round robin, multiple teams and knockout."""
