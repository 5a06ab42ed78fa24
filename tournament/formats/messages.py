"""What a reader has to say about a file. The web layer translates it."""

from dataclasses import dataclass
from typing import Any

from scoring.errors import gettext_noop


@dataclass(init=False)
class Message:
    """An English template, and its details, which may be messages or scoring errors too."""

    template: str
    details: dict[str, Any]

    def __init__(self, template: str, **details: object) -> None:
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template % self.details


def at(place: Message | str, cause: Message | Exception) -> Message:
    return Message(gettext_noop("%(place)s: %(cause)s"), place=place, cause=cause)


class FileError(ValueError):
    """A file that cannot be used, with every fault found in it."""

    def __init__(self, *problems: Message) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def refuse(template: str, **details: object) -> FileError:
    return FileError(Message(template, **details))
