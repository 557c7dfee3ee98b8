"""The answer, with the fields of the command's JSON."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from sprague._errors import InputError
from sprague._stored import Stored

if TYPE_CHECKING:
    from sprague._value import Value

Outcome = Literal["N", "P", "L", "R", "D"]
Player = Literal["either", "left", "right"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Move(Stored):
    """One move of a position."""

    move: str
    """What `Position.play` takes, such as `7-5`, or `7-5@1` in a sum."""
    player: Player
    """Who may make it."""
    text: str
    """The move in words."""

    def __str__(self) -> str:
        return self.move


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Report(Stored):
    """What is known of a position. It prints as the command's prose."""

    position: str | None
    """The position, in a form that reads back; None above 10,000 items."""
    value: str | None
    """The exact value, which `Value` reads; None where only the outcome is defined."""
    grundy: int | None
    """The Grundy number, where the value is a nimber."""
    outcome: Outcome
    """Who wins: the next or the previous player, Left or Right whoever starts, or neither."""
    winning_moves: list[Move]
    """As many as were asked for."""
    winning_move_count: int | None
    """How many there are; None where none were asked for."""
    mean: str | None = None
    temperature: str | None = None
    atomic_weight: str | None = None
    note: str | None = None
    """Why a value that is defined is not given."""
    distance: int | None = None
    """The moves to the end under best play, on a graph with a cycle."""
    best_moves: list[Move] = field(default_factory=list)
    """A best move for each player, where the game ranks its moves."""
    explanation: list[str] | None = None
    """The working, a paragraph at a time, if it was asked for."""
    steps: list[dict[str, Any]] | None = None
    """The same paragraphs, as in the JSON: each has its `text` and the `subjects` it speaks of."""
    _prose: str = field(default="", compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `sprague solve --json` prints."""
        return {
            name: [asdict(each) for each in value] if name.endswith("_moves") else value
            for name, value in self._given().items()
        }

    def to_value(self) -> Value:
        """The value as a `Value`, to add and compare."""
        # Values are built on positions, which are built on reports.
        from sprague._value import Value  # noqa: PLC0415

        if self.value is None:
            raise InputError(f"this report has no value{': ' + self.note if self.note else ''}")
        return Value(self.value)

    def _given(self) -> dict[str, Any]:
        """The six fields that are always there, and the others that are set."""
        every = [(each.name, getattr(self, each.name)) for each in fields(self)[:-1]]
        return dict(every[:6] + [each for each in every[6:] if each[1] not in (None, [])])

    def __repr__(self) -> str:
        return f"Report({', '.join(f'{name}={value!r}' for name, value in self._given().items())})"

    def __str__(self) -> str:
        return self._prose.rstrip("\n")


def read_report(text: str, prose: str) -> Report:
    given = json.loads(text)
    for name in ("winning_moves", "best_moves"):
        given[name] = [Move(**move) for move in given.get(name, ())]
    return Report(**given, _prose=prose)
