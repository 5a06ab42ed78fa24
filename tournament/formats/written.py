"""What every writer of a file for another program returns."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from tournament.formats.messages import Message


@dataclass(frozen=True, slots=True)
class Written:
    content: bytes
    # What the director may want to put right before sending the file.
    warnings: Sequence[Message] = ()
    # What the format cannot hold, and what was written in its place.
    flattened: Sequence[Message] = ()


class Losses:
    """What a format could not hold: each template once, with the places where it applies."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, template: str, place: str = "") -> None:
        self._places[template][place] = None

    def messages(self, listed: Callable[[Collection[str]], object]) -> list[Message]:
        return [Message(template, places=listed(own)) for template, own in self._places.items()]
