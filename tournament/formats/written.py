"""What every writer of a file for another program returns."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.formats.messages import Message


@dataclass(frozen=True, slots=True)
class Written:
    content: bytes
    # What the director may want to put right before sending the file.
    warnings: Sequence[Message] = ()
    # What the format cannot hold, and what was written in its place.
    flattened: Sequence[Message] = ()
