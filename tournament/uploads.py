"""Keeps uploaded files in the data folder, between their preview and their import."""

import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import UUID

from tournament import home
from tournament.records import NAME_LENGTH, natural, tidy

_KEPT_SECONDS = 24 * 60 * 60


def keep(token: UUID, files: Iterable[tuple[str, bytes]]) -> None:
    """Adds each name and content to the upload. A name that it already has is replaced."""
    _clear_abandoned()
    folder = _folder(token)
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files:
        # In hexadecimal, no name can mean anything to the file system.
        (folder / tidy(name).encode()[-NAME_LENGTH:].hex()).write_bytes(data)


def kept(token: UUID) -> list[tuple[str, bytes]]:
    """In order of name. Empty once the upload has been imported or abandoned."""
    try:
        files = [(_name(path), path.read_bytes()) for path in _folder(token).iterdir()]
    except FileNotFoundError:
        return []
    return sorted(files, key=lambda file: natural(file[0]))


def discard(token: UUID) -> None:
    shutil.rmtree(_folder(token), ignore_errors=True)


def _name(path: Path) -> str:
    return bytes.fromhex(path.name).decode(errors="ignore")


def _folder(token: UUID) -> Path:
    return home.folder() / "uploads" / token.hex


def _clear_abandoned() -> None:
    for folder in (home.folder() / "uploads").glob("*"):
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
