import os
import sys

import pytest

from tournament import cli


def test_a_reader_that_stops_early_causes_no_traceback(monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe, monkeypatch.context() as patch:
        # `main` sets the process up, which the tests have done already.
        patch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
        patch.setattr(cli.django, "setup", lambda: None)
        patch.setattr(sys, "argv", ["arrowswitch", "movement", "--pairs", "4", "--rounds", "3"])
        patch.setattr(sys, "stdout", pipe)
        with pytest.raises(SystemExit, match=r"^1$"):
            cli.main()
