"""A progress bar on standard error."""

import sys

_WIDTH = 40


class ProgressBar:
    """A terminal sees it move, and a log gets a line for each quarter."""

    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._shown = -1

    def __call__(self, done: float) -> None:
        step = 1 if self._in_place else 25
        percent = int(100 * done) // step * step
        if percent > self._shown:
            self._shown = percent
            bar = ("#" * (percent * _WIDTH // 100)).ljust(_WIDTH, ".")
            # The cursor goes back to the margin, so that any message writes over the bar.
            end = "\r" if self._in_place and percent < 100 else "\n"
            print(f"[{bar}] {percent:3}%", end=end, file=sys.stderr, flush=True)
