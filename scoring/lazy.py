"""A mapping that is worked out when it is first read."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Lazy(Mapping[_Key, _Value]):
    """The standings need only totals, and a large field has a hundred thousand lines' points."""

    def __init__(self, build: Callable[[], Mapping[_Key, _Value]]) -> None:
        self._build = build

    @cached_property
    def _built(self) -> Mapping[_Key, _Value]:
        return self._build()

    def __getitem__(self, key: _Key) -> _Value:
        return self._built[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._built)

    def __len__(self) -> int:
        return len(self._built)

    def __repr__(self) -> str:
        return repr(self._built)
