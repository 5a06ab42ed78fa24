"""What the desk should point out, each item with the address of its fix."""

from collections.abc import Iterator

from tournament.models import Event


def attention(event: Event) -> Iterator[tuple[str, str]]:
    yield from ()
