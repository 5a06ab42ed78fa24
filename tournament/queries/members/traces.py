"""Every place where the club's database holds a person's name or details outside their own row.

The models are asked for their text and JSON columns, so a table added later is never missed.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from django.apps import apps
from django.db import models
from django.db.models import Q

from tournament.models import Change, Club, Event, Player
from tournament.names import is_distinctive, replacing
from tournament.queries.edits import Step
from tournament.records import NAME_LENGTH, fold

_PLAYER = Player._meta.label_lower
# What says which row it is. Every other column is the person's own.
_KEPT = {"id", "club_id", "merged_into_id", "uid"}
_DETAILS = ("email", "phone", "federation_number", "member_number")
# A shorter number could be a board, a score or a year.
_SHORTEST_DETAIL = 5
# What people type freely. Other columns may hold words and figures that the program reads.
_PROSE = {"name", "title", "reason", "text", "answer", "players", "notes"}


@dataclass(frozen=True, slots=True)
class Trace:
    row: models.Model
    # The columns that would change, as they would then be.
    values: dict[str, Any]


def blank_player(name: str) -> dict[str, Any]:
    """The columns of a player of whom nothing is known."""
    fields = (field for field in Player._meta.concrete_fields if field.attname not in _KEPT)
    blank = {field.attname: field.get_default() for field in fields}
    return blank | {"name": name, "kind": Player.Kind.ERASED.value, "listed": False}


class Traces:
    """`stand_in` takes the place of the name, and of each name that they had before."""

    def __init__(self, player: Player, stand_in: str) -> None:
        self._club, self._blank, self._stand_in = player.club, blank_player(stand_in), stand_in
        self.selves = [player, *self._club.players.filter(merged_into=player)]
        self._keys = {each.pk for each in self.selves}
        others = self._club.players.exclude(pk__in=self._keys)
        self._others = dict(others.values_list("pk", "name"))
        seats = player.memberships.values_list("contestant__event", flat=True)
        self._events = set(seats)
        self._scrubber = cache(self._new_scrubber)

    def __iter__(self) -> Iterator[Trace]:
        for model in apps.get_app_config("tournament").get_models():
            columns = _text_columns(model)
            if model in (Club, Player) or model._meta.proxy or not columns:
                continue
            rows = model._base_manager.filter(_within(model, Club, [self._club.pk]))
            rows = rows.filter(self._may_hold_them(model, columns)).order_by("pk")
            played = rows.filter(_within(model, Event, list(self._events)))
            own = set(played.values_list("pk", flat=True))
            for row in rows:
                if values := self._scrubbed_row(row, columns, row.pk in own):
                    yield Trace(row, values)

    @cached_property
    def _versions(self) -> list[dict[str, Any]]:
        """Their rows as they are, and as the journal has ever had them."""
        changes = self._club.changes.filter(edits__icontains=f'"{_PLAYER}"')
        steps = (step for edits in changes.values_list("edits", flat=True) for step in edits or ())
        own = (step for step in steps if step["model"] == _PLAYER and step["id"] in self._keys)
        journaled = [step[side] or {} for step in own for side in ("before", "after")]
        return [*map(vars, self.selves), *journaled]

    @cached_property
    def _names(self) -> set[str]:
        return {version["name"] for version in self._versions if version.get("name")}

    @cached_property
    def _details(self) -> set[str]:
        found = (version.get(column, "") for version in self._versions for column in _DETAILS)
        return {detail for detail in found if len(detail) >= _SHORTEST_DETAIL}

    def _new_scrubber(self, is_prose: bool, is_own: bool) -> Callable[[str], str]:
        """A name of one word, such as May, is looked for only in events that they played in."""
        names = [name for name in self._names if is_distinctive(name) or (is_prose and is_own)]
        swaps = dict.fromkeys(self._details if is_prose else (), "…")
        longer = [
            other
            for other in self._others.values()
            if any(fold(name) in fold(other) and fold(name) != fold(other) for name in names)
        ]
        return replacing(swaps | dict.fromkeys(names, self._stand_in), longer)

    def _may_hold_them(self, model: type[models.Model], columns: list[str]) -> Q:
        """A first sieve in the database. SQLite knows case only in ASCII, and escapes its JSON."""
        words = {max(text.split(), key=len) for text in (*self._names, *self._details)}
        forms = {f for w in words for f in (w, w.lower(), w.upper(), w.title(), fold(w))}
        forms |= {json.dumps(form)[1:-1] for form in forms}
        tests = [(f"{column}__icontains", form) for column in columns for form in forms]
        if model is Change:
            tests.append(("edits__icontains", f'"{_PLAYER}"'))
        return Q(*tests, _connector=Q.OR)

    def _scrubbed_row(self, row: models.Model, columns: list[str], is_own: bool) -> dict[str, Any]:
        old = {column: getattr(row, column) for column in columns}
        edits = old.pop("edits", None) if isinstance(row, Change) else None
        new = self._scrubbed_values(type(row), old, is_own)
        if edits:
            old["edits"], new["edits"] = edits, [self._scrubbed_step(s, is_own) for s in edits]
        return {column: value for column, value in new.items() if value != old[column]}

    def _scrubbed_step(self, step: Step, is_own: bool) -> Step:
        """Exactly as its row is scrubbed, so that whatever could be undone still can."""
        if step["model"] == _PLAYER and step["id"] in self._others:
            return step
        sides = {side: step[side] for side in ("before", "after") if step[side]}
        if step["model"] == _PLAYER and self._is_theirs(step):
            blanked = {s: {c: self._blank.get(c, v) for c, v in sides[s].items()} for s in sides}
            return step | blanked
        model = apps.get_model(step["model"])
        return step | {s: self._scrubbed_values(model, sides[s], is_own) for s in sides}

    def _is_theirs(self, step: Step) -> bool:
        """A visitor of their name who was typed in and cleared again is taken for them."""
        named = {fold((step[side] or {}).get("name", "")) for side in ("before", "after")}
        return step["id"] in self._keys or not named.isdisjoint(map(fold, self._names))

    def _scrubbed_values(
        self, model: type[models.Model], values: dict[str, Any], is_own: bool
    ) -> dict[str, Any]:
        if model._meta.app_label != "tournament":
            return values
        # "May Pairs" is not named after May.
        is_own &= model is not Event
        new = dict(values)
        for column in values.keys() & _text_columns(model):
            new[column] = self._scrubbed(values[column], column, is_own)
            if longest := getattr(model._meta.get_field(column), "max_length", None):
                new[column] = new[column] and new[column][:longest]
        return new

    def _scrubbed(self, value: Any, column: str, is_own: bool) -> Any:
        if isinstance(value, str):
            return self._scrubber(column in _PROSE, is_own)(value)
        if isinstance(value, list):
            return [self._scrubbed(each, column, is_own) for each in value]
        if isinstance(value, dict):
            return {
                key: self._scrubbed(each, column if key.isdigit() else key, is_own)
                for key, each in value.items()
            }
        return value


@cache
def _text_columns(model: type[models.Model]) -> list[str]:
    return [
        field.attname
        for field in model._meta.concrete_fields
        if isinstance(field, models.TextField | models.JSONField)
        or (
            isinstance(field, models.CharField)
            and (field.name in _PROSE or (field.max_length or 0) >= NAME_LENGTH)
        )
    ]


def _within(model: type[models.Model], owner: type[models.Model], keys: list[int]) -> Q:
    """The rows that belong to these clubs or events, by whichever foreign keys lead there."""
    ways = [(f"{way}__in", keys) for way in _ways(model, owner, ())]
    return Q(*ways, _connector=Q.OR) if ways else Q(pk=None)


@cache
def _ways(model: Any, owner: Any, seen: tuple[Any, ...]) -> list[str]:
    if model is owner:
        return ["pk"]
    optional = []
    for field in model._meta.concrete_fields:
        if field.related_model and field.related_model not in (*seen, model):
            onward = _ways(field.related_model, owner, (*seen, model))
            if onward and not field.null:
                return [f"{field.name}__{way}" for way in onward]
            optional += [f"{field.name}__{way}" for way in onward]
    return optional
