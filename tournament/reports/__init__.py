"""Builders make one `Report`; renderers turn it into each format."""
