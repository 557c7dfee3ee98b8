"""Whole numbers as arguments, and as text of any length."""

import operator
import reprlib
from decimal import Decimal
from typing import Any

from sprague._errors import InputError

LARGEST_WORD = 2**64 - 1


def digits(integer: int) -> str:
    """As `str`, which refuses more than 4,300 digits."""
    return str(Decimal(integer))


def from_digits(text: str) -> int:
    return int(Decimal(text))


def shown(thing: object) -> str:
    """A short form for a message."""
    is_huge = isinstance(thing, int) and thing.bit_length() > 256
    return "a number of over 256 bits" if is_huge else reprlib.repr(thing)


def natural(name: str, number: Any, least: int = 0) -> int:
    """`number` as a machine word, or an error that names the argument."""
    try:
        whole = operator.index(number)
    except TypeError:
        whole = None
    if whole is None or not least <= whole <= LARGEST_WORD:
        raise InputError(
            f"{name} must be a whole number from {least} to 2**64 - 1, not {shown(number)}"
        )
    return whole
