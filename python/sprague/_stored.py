"""Pickles. Each is a call of `restore` with a class's name, a version and plain data.

Old pickles name `sprague._stored.restore`, so it never moves. To change what a class stores, raise
VERSION, go on reading the old form, and add a fixture to `python/tests/stored`.
"""

import dataclasses
from typing import Any

from sprague._errors import InputError

VERSION = 1

_CLASSES: dict[str, Any] = {}
"""The package's classes that pickle, by name."""


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("sprague.")


class Stored:
    """A class that pickles. By default it is a dataclass, and stores its fields."""

    __slots__ = ()

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if _is_ours(cls):
            _CLASSES[cls.__name__] = cls

    def _state(self: Any) -> Any:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        return cls(**state)

    def __reduce__(self) -> tuple[Any, ...]:
        ours = (kind for kind in type(self).__mro__ if _is_ours(kind))
        return restore, (next(ours).__name__, VERSION, self._state())


def restore(name: str, version: int, state: Any) -> Any:
    if not 1 <= version <= VERSION or name not in _CLASSES:
        raise InputError(
            f"this pickle holds a {name} in format {version}, and this Sprague "
            f"reads up to format {VERSION}; upgrade Sprague"
        )
    return _CLASSES[name]._from_state(state)
