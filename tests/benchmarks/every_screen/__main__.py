"""Every screen at phone width: python -m tests.benchmarks.every_screen [PART OF AN ADDRESS ...]

It reports serious axe findings in light and dark, sideways overflow, console errors, and any route
that it could not open. It needs Chromium, takes some minutes, and exits with 1 on any of these.
"""

import os
import sys
import tempfile

import django

from tests.support.processes import serving


def main():
    with tempfile.TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "ARROWSWITCH_HOSTS", "ARROWSWITCH_PROXY"):
            os.environ.pop(name, None)
        os.environ.update(
            ARROWSWITCH_HOME=home,
            ARROWSWITCH_RATE_LIMIT="0",
            DJANGO_SETTINGS_MODULE="tournament.settings",
        )
        django.setup()
        # These load the models.
        from tests.benchmarks.every_screen.checking import check
        from tests.benchmarks.every_screen.finding import find_screens

        screens, faults = find_screens()
        chosen = [s for s in screens if any(part in s.address for part in sys.argv[1:] or [""])]
        print(*faults, f"Opening {len(chosen)} screens.", sep="\n", flush=True)
        with serving(home) as site:
            for fault in check(site.address, chosen):
                faults.append(fault)
                print(fault, flush=True)
    print(f"Screens: {len(chosen)}. Faults: {len(faults)}.")
    return int(bool(faults) or not chosen)


sys.exit(main())
