"""USEBIO, the XML in which clubs send results to their federation."""
