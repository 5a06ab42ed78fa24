"""What a program can rely on, as one line for each fact, so that a release can keep the list."""

import dataclasses
import enum
import inspect
import re
from importlib import import_module
from pathlib import Path

from django.core.management import load_command_class
from django.urls import get_resolver

from tournament.cli import COMMANDS

PAGE = Path(__file__).parents[2] / "docs" / "stable.md"
PACKAGES = ("scoring", "movements", "movements.individuals")
# Ends a line that says what a caller must give. A later release may ask for less, never more.
REQUIRED = " is required"


def facts():
    routes = (f"route {route}" for route in documented_routes() & served_routes())
    return {*_commands(), *routes, *_names()}


def broken(released, now):
    """What was offered and is gone, and what old callers would now have to add."""
    gone = {fact for fact in released - now if not fact.endswith(REQUIRED)}
    demands = {fact for fact in now - released if fact.endswith(REQUIRED)}
    return sorted(gone | {fact for fact in demands if fact.partition(":")[0] in released})


def documented_routes():
    rows = re.findall(r"^\| (`/.*?) \|", PAGE.read_text("utf-8"), re.MULTILINE)
    return {_shape(route) for row in rows for route in re.findall("`(.*?)`", row)}


def served_routes(resolver=None, prefix="/"):
    found = set()
    for part in (resolver or get_resolver()).url_patterns:
        route = prefix + str(part.pattern)
        found |= served_routes(part, route) if hasattr(part, "url_patterns") else {_shape(route)}
    return found


def _shape(route):
    return re.sub("<.*?>", "<>", route)


def _commands():
    for name in COMMANDS:
        yield (command := f"command {name}")
        if name == "test":
            continue  # Its flags are pytest's.
        parser = load_command_class("tournament", name).create_parser("arrowswitch", name)
        shown = [action for action in parser._actions if action.help != "==SUPPRESS=="]
        places = [action for action in shown if not action.option_strings]
        for action in shown:
            for flag in action.option_strings or [f"argument {places.index(action) + 1}"]:
                yield f"{command}: {flag}"
                yield from (f"{command}: {flag} {choice}" for choice in action.choices or ())
                if action.required:
                    yield f"{command}: {flag}{REQUIRED}"


def _names():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            yield from described(f"{package.__name__}.{name}", getattr(package, name))


def described(path, thing):
    yield path
    if isinstance(thing, enum.EnumType):
        yield from (f"{path}.{member.name} = {member.value!r}" for member in thing)
    elif callable(thing):
        yield from _arguments(path, thing)
    if inspect.isclass(thing):
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        for name in {*vars(thing), *(field.name for field in fields)}:
            member = getattr(thing, name, None)
            if not name.startswith("_"):
                is_method = inspect.isroutine(member) and callable(member)
                yield from described(f"{path}.{name}", member if is_method else None)


def _arguments(path, function):
    for place, argument in enumerate(inspect.signature(function).parameters.values(), 1):
        yield f"{path}: {argument.name}"
        if argument.kind is argument.POSITIONAL_OR_KEYWORD:
            yield f"{path}: {argument.name} is argument {place}"
        many = argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD)
        if argument.default is argument.empty and not many:
            yield f"{path}: {argument.name}{REQUIRED}"
