"""What some tests need from outside the project. Without it they skip, or fail in CI."""

import csv
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def shared(path):
    """A file or folder of reference material."""
    if not (SHARED / path).exists():
        missing(f"needs the reference material ../shared/{path}")
    return SHARED / path


def shared_table(path, delimiter=","):
    with shared(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def postgresql():
    """The address of a server on which tests may make and drop databases."""
    return os.environ.get("TEST_DATABASE_URL") or missing("needs PostgreSQL in TEST_DATABASE_URL")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"needs {names[0]}")
