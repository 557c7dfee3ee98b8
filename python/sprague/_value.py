"""The values of short partisan games."""

from __future__ import annotations

import math
import operator
import os
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational
from typing import Any, SupportsIndex, Union, cast, overload

from sprague import _native
from sprague._errors import InputError
from sprague._integers import digits, from_digits
from sprague._limits import LimitError, current
from sprague._native import Form, pause_values, resume_values
from sprague._nimber import Nimber
from sprague._position import Position, Side, checked_text, is_left
from sprague._report import Outcome
from sprague._stored import Stored

Operand = Union["Value", Nimber, int, Fraction, float]

_LONGEST_TEXT = 1 << 22
_LONGEST_REPR = 10_000

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=pause_values, after_in_parent=resume_values, after_in_child=resume_values
    )


def _fraction(text: str) -> Fraction:
    return Fraction(*map(from_digits, text.split("/")))


def _parse(text: str) -> Form:
    try:
        return Form.parse(text, current())
    except InputError as error:
        fault = InputError(f"value: {error}")
    # The command's reader words the fault, and tells a limit from a slip.
    _native.Position(f"value {text}", False)
    raise fault


def _form(game: object) -> Form | None:
    """None for a type that is no game."""
    if isinstance(game, Value):
        return game._form
    if isinstance(game, Nimber):
        return _parse(str(game))
    if isinstance(game, float):
        if not math.isfinite(game) or Fraction(repr(float(game))) != Fraction(game):
            raise InputError(f"value: the float {game} is not exact; give an int or a Fraction")
        game = Fraction(game)
    if isinstance(game, Rational):
        return _parse(f"{digits(int(game.numerator))}/{digits(int(game.denominator))}")
    return None


def wrap(form: Form) -> Value:
    value = object.__new__(Value)
    value._form, value._hash = form, None
    return value


@dataclass(frozen=True, slots=True, kw_only=True)
class Thermograph(Stored):
    """The corners of a game's walls, as `(temperature, stop)`, from temperature 0 to the mast."""

    left: list[tuple[Fraction, Fraction]]
    right: list[tuple[Fraction, Fraction]]


class Value(Stored):
    """A game in canonical form, from text such as `{1|0}+^*`, a dyadic number or a `Nimber`.

    Values add, subtract, negate, multiply by an integer and compare, with each other and with
    numbers. The order is partial: of confused games, none of `<`, `==` and `>` holds.
    """

    __slots__ = ("_form", "_hash")

    def __init__(self, game: Operand | str = 0) -> None:
        form = _parse(checked_text(game)) if isinstance(game, str) else _form(game)
        if form is None:
            raise TypeError(f"a value is text, a number or a Nimber, not {type(game).__name__}")
        self._form: Form = form
        self._hash: int | None = None

    @staticmethod
    def game(left: Iterable[Operand | str], right: Iterable[Operand | str]) -> Value:
        """The game `{left | right}`, from each player's options."""
        if isinstance(left, str) or isinstance(right, str):
            raise TypeError("give each player's options as a list")
        lefts, rights = ([Value(option)._form for option in side] for side in (left, right))
        return wrap(Form.game(lefts, rights, current()))

    @property
    def left(self) -> list[Value]:
        """Left's options in the canonical form, in no set order."""
        return [wrap(option) for option in self._form.options(True, current())]

    @property
    def right(self) -> list[Value]:
        """Right's options in the canonical form, in no set order."""
        return [wrap(option) for option in self._form.options(False, current())]

    @property
    def outcome(self) -> Outcome:
        """Who wins: `N`, `P`, `L` or `R`."""
        return self._form.outcome(current())

    @property
    def number(self) -> Fraction | None:
        """The number that it is, if any."""
        text = self._form.number(current())
        return None if text is None else _fraction(text)

    @property
    def grundy(self) -> int | None:
        """The Nim heap that it is, if any."""
        return self._form.nimber(current())

    @property
    def stops(self) -> tuple[Fraction, Fraction]:
        """The numbers that play reaches when Left starts, and when Right does."""
        left, right = self._form.stops(current())
        return _fraction(left), _fraction(right)

    @property
    def mean(self) -> Fraction:
        """Where the thermograph's mast stands."""
        return _fraction(self._form.mast(current())[0])

    @property
    def temperature(self) -> Fraction:
        """Where the mast starts. A number's is -1 over its denominator."""
        return _fraction(self._form.mast(current())[1])

    @property
    def atomic_weight(self) -> Value | None:
        """The atomic weight, if the game is all-small."""
        weight = self._form.atomic_weight(current())
        return None if weight is None else wrap(weight)

    @property
    def thermograph(self) -> Thermograph:
        """How the stops change as the game is cooled."""
        left, right = (
            [(_fraction(temperature), _fraction(stop)) for temperature, stop in wall]
            for wall in self._form.walls(current())
        )
        return Thermograph(left=left, right=right)

    @property
    def birthday(self) -> int:
        """The most moves that can be made in the canonical form."""
        return from_digits(self._form.birthday(current()))

    def incentives(self, player: Side) -> list[Value]:
        """What `"left"` or `"right"` gains by each of its options in the canonical form."""
        return [wrap(gain) for gain in self._form.incentives(is_left(player), current())]

    def cool(self, by: Operand | str) -> Value:
        """The game in which every move pays a tax, which is a number of at least -1."""
        return wrap(self._form.cool(Value(by)._form, current()))

    def heat(self, by: Operand | str) -> Value:
        """The game in which every move earns `by`, until play reaches a number."""
        return wrap(self._form.heat(Value(by)._form, current()))

    def overheat(self, start: Operand | str, end: Operand | str) -> Value:
        """Every move earns `end`, until play reaches an integer, which counts copies of `start`."""
        return wrap(self._form.overheat(Value(start)._form, Value(end)._form, current()))

    def norton(self, unit: Operand | str) -> Value:
        """The Norton product: this many copies of a positive game, even if this is no integer."""
        return wrap(self._form.norton(Value(unit)._form, current()))

    def reduced(self) -> Value:
        """The simplest game that differs from this one by an infinitesimal."""
        return wrap(self._form.reduced(current()))

    def ordinal_sum(self, top: Operand | str) -> Value:
        """The canonical form with `top` standing on it, as in a Hackenbush stalk."""
        return wrap(self._form.ordinal_sum(Value(top)._form, current()))

    def confused_with(self, other: Operand | str) -> bool:
        """Whether the first player wins the difference."""
        return self._order(Value(other) if isinstance(other, str) else other) is None

    @overload
    def __add__(self, other: Operand) -> Value: ...
    @overload
    def __add__(self, other: Position) -> Position: ...
    def __add__(self, other: Operand | Position) -> Value | Position:
        if isinstance(other, Position):
            return Position(f"value {self}") + other
        form = _form(other)
        return NotImplemented if form is None else wrap(self._form.add(form, current()))

    @overload
    def __radd__(self, other: Operand) -> Value: ...
    @overload
    def __radd__(self, other: Position) -> Position: ...
    def __radd__(self, other: Operand | Position) -> Value | Position:
        if isinstance(other, Position):
            return other + Position(f"value {self}")
        return self.__add__(other)

    def __neg__(self) -> Value:
        return wrap(self._form.negate(current()))

    def __pos__(self) -> Value:
        return self

    def __sub__(self, other: Operand) -> Value:
        form = _form(other)
        return NotImplemented if form is None else self + -wrap(form)

    def __rsub__(self, other: Operand) -> Value:
        return (-self).__add__(other)

    def __mul__(self, copies: SupportsIndex) -> Value:
        if not isinstance(copies, SupportsIndex):
            return NotImplemented
        count = operator.index(copies)
        one, total = -self if count < 0 else self, Value()
        for bit in f"{abs(count):b}":
            total = total + total + one if bit == "1" else total + total
        return total

    __rmul__ = __mul__

    def _order(self, other: Operand) -> int | None:
        """-1, 0 or 1, or None if they are confused."""
        if isinstance(other, Rational | float):
            # NumPy's integers would overflow inside `Fraction`.
            other = operator.index(other) if isinstance(other, SupportsIndex) else other
            # The stops place every number but themselves, even one that is not dyadic.
            left, right = self.stops
            if other != left and other != right:
                return -1 if left < other else 1 if right > other else None
            other = left if other == left else right
        return self._form.compare(Value(other)._form, current())

    def _is(self, other: Operand, *orders: int) -> bool:
        if not isinstance(other, Value | Nimber | Rational | float):
            return cast(bool, NotImplemented)
        return self._order(other) in orders

    def __lt__(self, other: Operand) -> bool:
        return self._is(other, -1)

    def __le__(self, other: Operand) -> bool:
        return self._is(other, -1, 0)

    def __gt__(self, other: Operand) -> bool:
        return self._is(other, 1)

    def __ge__(self, other: Operand) -> bool:
        return self._is(other, 0, 1)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Value):
            return self._form.equals(other._form, current())
        if isinstance(other, Nimber):
            return self.grundy == int(other)
        return self._is(cast(Any, other), 0)

    def __hash__(self) -> int:
        if self._hash is None:
            # It must agree with the number or `Nimber` that it equals.
            plain = self.number or self.grundy
            self._hash = hash(self._form.digest(current()) if plain is None else plain)
        return self._hash

    def __bool__(self) -> bool:
        return self.grundy != 0

    def __str__(self) -> str:
        text = self._form.text(_LONGEST_TEXT, current())
        if text is None:
            raise LimitError("this value's form is too long or too deep to write")
        return text

    def __repr__(self) -> str:
        text = self._form.text(_LONGEST_REPR, current())
        return "<Value with a long form>" if text is None else f"Value({text!r})"

    def _repr_latex_(self) -> str | None:
        """Jupyter shows the value as mathematics, or its `repr` if the form is long."""
        text = self._form.text(_LONGEST_REPR, current())
        if text is None or len(text) > _LONGEST_REPR:
            return None
        return f"${_native.value_in_latex(text)}$"

    def _state(self) -> Any:
        """Its followers, each once, since its text may be exponentially longer."""
        return self._form.nodes(current())

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        return wrap(Form.from_nodes(state, current()))
