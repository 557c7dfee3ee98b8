"""How two positions compare."""

from __future__ import annotations

from typing import Literal

from sprague import _limits
from sprague._position import Position
from sprague._value import Value


def compare(
    first: Position | Value | str,
    second: Position | Value | str,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Literal["<", "=", ">", "||"]:
    """How two positions compare, as `sprague compare` says. It seldom needs their values."""
    limits = _limits.current(time_limit, memory_limit)
    return _position(first)._native.compare(_position(second)._native, limits)


def _position(game: Position | Value | str) -> Position:
    if isinstance(game, Position):
        return game
    if isinstance(game, Value):
        return Position(f"value {game}")
    if isinstance(game, str):
        return Position(game)
    raise TypeError(f"give a Position, a Value or text, not {type(game).__name__}")
