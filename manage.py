#!/usr/bin/env python3
"""The `arrowswitch` command, for an environment that already has the requirements."""

from tournament.cli import main

if __name__ == "__main__":
    main()
