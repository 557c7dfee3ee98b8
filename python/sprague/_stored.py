"""Pickles. Each is a call of `restore` with a class's name, a version and plain data.

Old pickles name `sprague._stored.restore`, so it never moves. To change what a class stores, raise
VERSION, go on reading the old form, and add a fixture to `python/tests/stored`.
"""

import dataclasses
from typing import Any

from sprague._errors import InputError

VERSION = 1


class Stored:
    """A class that pickles. By default it is a dataclass, and stores its fields."""

    __slots__ = ()

    def _state(self: Any) -> Any:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        return cls(**state)

    def __reduce__(self) -> tuple[Any, ...]:
        ours = (kind for kind in type(self).__mro__ if kind.__module__.startswith("sprague."))
        return restore, (next(ours).__name__, VERSION, self._state())


def restore(name: str, version: int, state: Any) -> Any:
    import sprague

    if not 1 <= version <= VERSION or name not in sprague.__all__:
        raise InputError(
            f"this pickle holds a {name} in format {version}, and Sprague {sprague.__version__} "
            f"reads up to format {VERSION}; upgrade Sprague"
        )
    return getattr(sprague, name)._from_state(state)
