"""Independent positions of a game of your own."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sprague._stored import Stored

_Position = TypeVar("_Position", bound=Hashable)


@dataclass(frozen=True, init=False, repr=False)
class Sum(Stored, Generic[_Position]):
    """Independent positions, of which a move changes one. `Sum()` is the game with no moves."""

    parts: tuple[_Position, ...]

    def __init__(self, *parts: _Position | Sum[_Position]) -> None:
        # Rules make a sum for each option, so the usual one is made quickly.
        for part in parts:
            if isinstance(part, Sum):
                parts = tuple(each for part in parts for each in parts_of(part))
                break
        self.__dict__["parts"] = parts

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.parts))})"

    def _state(self) -> Any:
        return self.parts

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        return cls(*state)


def parts_of(position: Any) -> tuple[Any, ...]:
    return position.parts if isinstance(position, Sum) else (position,)


def option_of(parts: list[Any]) -> Any:
    """A lone part, or else their sum."""
    return parts[0] if len(parts) == 1 else Sum(*parts)


def after_move(position: Any, at: int, leaves: list[Any]) -> Any:
    """What is left of a position when a move `leaves` some parts in place of its part `at`."""
    if isinstance(position, Sum):
        return Sum(*position.parts[:at], *leaves, *position.parts[at + 1 :])
    return option_of(leaves)
