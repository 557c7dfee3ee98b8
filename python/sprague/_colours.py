"""The player of an edge. The engine is asked, so that colours are read as they are in files."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sprague import _native
from sprague._errors import InputError
from sprague._report import Player

_DIRECTIONS = ("type", "directed")
_PLAYERS: dict[str, Player] = {"blue": "left", "red": "right", "green": "either"}


def as_text(value: object) -> str:
    """What `str` gives, with an escape for any half of a character, which Rust cannot take."""
    return str(value).encode(errors="backslashreplace").decode()


def _word(value: object) -> str:
    """A column of whole numbers with a gap in it holds floats."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else as_text(value)


@dataclass(frozen=True)
class LoneColumn:
    """A table's only column beside the ends. It holds the colours if it can, whatever its name."""

    name: Hashable
    value: Any


class Palette:
    """Where an edge's colour stands, and how the colours are spelt."""

    def __init__(self, game: str, holder: Hashable | None, **spellings: Any) -> None:
        self.holder = holder
        self.is_holder_unmet = holder not in (None, "none")
        spelt = []
        for colour, words in spellings.items():
            if words is None:
                continue
            is_several = isinstance(words, Iterable) and not isinstance(words, str)
            for word in words if is_several else [words]:
                spelt.append((_word(word), _PLAYERS[colour]))
        # The holder may be any object, so the engine gets its value under one fixed name.
        self._native = _native.Palette(None if holder is None else "colour", spelt, game == "graph")

    def player(self, mark: object) -> Player:
        """`mark` is what follows an edge's ends: a colour, or the edge's attributes."""
        if isinstance(mark, LoneColumn):
            try:
                return self.player(mark.value)
            except InputError:
                return self.player({mark.name: mark.value})
        if mark is None:
            return "either"
        if not isinstance(mark, Mapping) or self.holder in mark:
            self.is_holder_unmet = False
        if not isinstance(mark, Mapping):
            return "either" if self.holder == "none" else self._native.read_word(_word(mark))
        if self.holder is None:
            return self._native.read_attributes([(as_text(key), _word(mark[key])) for key in mark])
        # The attributes that say whether an edge has a direction still count.
        kept = [(str(key), as_text(mark[key])) for key in mark if str(key).lower() in _DIRECTIONS]
        return self._native.read_attributes([*kept, ("colour", _word(mark.get(self.holder)))])
