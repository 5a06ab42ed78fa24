"""The program as users run it: in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def _launch(home, arguments, variables):
    environment = {**os.environ, "ARROWSWITCH_HOME": str(home), **variables}
    command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
    return {"args": command, "env": environment, "encoding": "utf-8"}


def arrowswitch(home, *arguments, **variables):
    return subprocess.run(**_launch(home, arguments, variables), capture_output=True, timeout=300)


@dataclass
class Site:
    address: str
    setup_link: str | None
    pid: int


@contextmanager
def serving(home, *arguments, **variables):
    with subprocess.Popen(
        **_launch(home, ["--port", 0, *arguments], variables), stdout=subprocess.PIPE
    ) as server:
        try:
            banner = ""
            while "Ctrl+C" not in banner:
                banner += (line := server.stdout.readline())
                assert line, f"the server stopped after: {banner}"
            link = re.search(r"http\S+/setup/\S+", banner)
            yield Site(re.search(r"http://[^/]+", banner)[0], link and link[0], server.pid)
        finally:
            server.kill()
