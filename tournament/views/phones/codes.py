"""The four-figure code that shows an unconfirmed entry on a second phone, and its few tries."""

import threading
from collections import defaultdict
from functools import lru_cache

from tournament.models.phones import TableEntry, TableLink

# Enough for a table's slips of the thumb, and leaves a guesser one chance in a thousand.
MOST_TRIES = 10
_trying = threading.Lock()


@lru_cache(maxsize=4096)
def _tried(shelf: str) -> dict[tuple[int | str, ...], set[str]]:
    """What one link has tried for each round's code. Polls write nothing, so it stays in memory."""
    return defaultdict(set)


def try_code(link: TableLink, entry: TableEntry, code: str) -> bool | None:
    """None once the tries are used up, even for the right code. A repeated code is no new try."""
    if not code:
        return False
    with _trying:
        tried = _tried(link.shelf)[(*entry.turn, entry.code)]
        if code not in tried and len(tried) >= MOST_TRIES:
            return None
        tried.add(code)
    return code == entry.code
