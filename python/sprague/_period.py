"""Guesses at the period of a list of values."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from numbers import Integral, Real
from typing import Any

from sprague import _native
from sprague._errors import InputError
from sprague._stored import Stored
from sprague._value import Value


@dataclass(frozen=True, slots=True, kw_only=True)
class Guess(Stored):
    """A pattern that a list keeps to its end. It is a guess: later values may break it.

    From the index `preperiod` on, `values[n + period] == values[n] + saltus`.
    """

    period: int
    preperiod: int
    saltus: Any
    """What the values gain in each period. It is 0 where they simply repeat."""

    def __str__(self) -> str:
        gain = f", with saltus {self.saltus}" if self.saltus != 0 else ""
        return f"a guess, not a proof: period {self.period} from index {self.preperiod}{gain}"


def guess_period(values: Iterable[Any]) -> Guess | None:
    """Guesses a period of any values, with a saltus if they are numbers or `Value`s.

    Of the patterns that the list ends with, the guess is the one that predicts the most values.
    There is none unless that shows two whole periods and predicts a quarter of the list.
    """
    if isinstance(values, Mapping | Set):
        raise TypeError("give the values in order, as a list")
    # NumPy's integers would wrap round in a difference.
    given = [_plain(value) for value in values]
    guesses = []
    if (found := _repeat(given)) is not None:
        guesses.append(Guess(period=found[0], preperiod=found[1], saltus=0))
    if _have_differences(given):
        found = _repeat(after - before for before, after in pairwise(given))
        if found is not None:
            period, first = found
            saltus = given[first + period] - given[first]
            guesses.append(Guess(period=period, preperiod=first, saltus=saltus))
    return min(guesses, key=lambda guess: guess.preperiod + guess.period, default=None)


def _have_differences(values: list[Any]) -> bool:
    kinds = (Real, Decimal | int, Value | int)
    return any(all(isinstance(value, kind) for value in values) for kind in kinds)


def _plain(value: Any) -> Any:
    return operator.index(value) if isinstance(value, Integral) else value


def _repeat(values: Iterable[Any]) -> tuple[int, int] | None:
    """The period and preperiod of values that simply repeat."""
    labels: dict[Any, int] = {}
    try:
        return _native.guess_repeat([labels.setdefault(value, len(labels)) for value in values])
    except TypeError as error:
        raise InputError(f"guess_period needs hashable values: {error}") from None
