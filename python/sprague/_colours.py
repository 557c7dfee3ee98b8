"""The player of an edge. The engine is asked, so that colours are read as they are in files."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sprague import _limits, _native
from sprague._errors import InputError
from sprague._report import Player


def as_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"), default=str)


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
        self._game = "graph start=0" if game == "graph" else game
        for colour, words in spellings.items():
            is_several = isinstance(words, Iterable) and not isinstance(words, str)
            if words is not None:
                spelt = (as_json(_word(word)) for word in (words if is_several else [words]))
                self._game += f" {colour}={','.join(spelt)}"
        self._known: dict[str, str] = {}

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
            return "either" if self.holder == "none" else self._ask("", _word(mark))
        if self.holder is None:
            named = {str(key): _word(mark[key]) for key in mark if not self._is_index(str(key))}
            return self._ask("", named) if named else "either"
        # The attributes that say whether an edge has a direction still count.
        kept = {str(key): str(mark[key]) for key in mark if str(key).lower() in _DIRECTIONS}
        return self._ask("colour=colour", {**kept, "colour": _word(mark.get(self.holder))})

    def _is_index(self, key: str) -> bool:
        """An index differs on every edge, and would cost each a question of its own."""
        return self._answer("", {key: "?"}) == "either"

    def _ask(self, option: str, mark: object) -> Player:
        answer = self._answer(option, mark)
        if answer not in _PLAYERS:
            raise InputError(answer)
        return _PLAYERS[answer]

    def _answer(self, option: str, mark: object) -> str:
        """The edge's player, or else why it has none."""
        text = f"{self._game} {option} {as_json([[0, 1, mark]])}"
        if text not in self._known:
            try:
                moves = _native.Position(text, False).moves(_limits.current())
                self._known[text] = json.loads(moves.page()[0])[0]["player"]
            except InputError as error:
                self._known[text] = str(error).partition(": ")[2]
        return self._known[text]


_DIRECTIONS = ("type", "directed")
_PLAYERS: dict[str, Player] = {"either": "either", "left": "left", "right": "right"}


def _word(value: object) -> str:
    """A column of whole numbers with a gap in it holds floats."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
