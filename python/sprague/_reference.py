"""The four reference functions."""

import operator
import sys
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, SupportsIndex

from sprague import _native
from sprague._errors import InputError
from sprague._integers import digits, shown


def _items(game: str, items: Iterable[SupportsIndex], sizes: tuple[int, ...] | None) -> Any:
    """A list, or an array that Rust can read in place. `sizes` are those of the signed types that
    it reads, if it does not read all."""
    numpy = sys.modules.get("numpy")
    if isinstance(items, str | Mapping | Set):
        raise TypeError(f"{game}: give integers in order, not a {type(items).__name__}")
    if numpy is None or not hasattr(items, "__array__"):
        return items if isinstance(items, list) else list(items)
    array = numpy.asanyarray(items)
    if array.ndim != 1:
        raise InputError(f"{game}: the array has the shape {array.shape}; give one dimension")
    kind, size = array.dtype.kind, array.dtype.itemsize
    if kind == "b":
        raise InputError(f"{game}: the array holds booleans; give integers")
    if kind not in "iu" or hasattr(array, "mask"):
        return array.tolist()
    if sizes is None or (kind == "i" and size in sizes):
        is_ready = array.dtype.isnative and array.flags.c_contiguous and array.flags.aligned
        return array if is_ready else array.astype(array.dtype.newbyteorder("="))
    return array.astype(numpy.int64) if size < 8 else array.tolist()


def _grundy(game: str, evaluate: Callable[[Any], int], items: Any) -> int:
    try:
        return evaluate(items)
    except (InputError, OverflowError, TypeError) as error:
        fault = str(error)
    # The command's reader words the fault, unless it accepts what the reference does not.
    words = [game]
    for place, item in enumerate(items, 1):
        try:
            words.append(digits(operator.index(item)))
        except TypeError:
            if not isinstance(item, float):
                raise InputError(f"{game}, item {place}: {shown(item)} is not an integer") from None
            words.append(repr(float(item)))
            fault = f"item {place} is the decimal {item}; give integers"
    try:
        _native.Position(" ".join(words), False)
    except InputError as error:
        # These functions take no options, so advice to give one would lead nowhere.
        fault = str(error).partition("; give first=")[0]
        raise InputError(fault) from None
    raise InputError(f"{game}: {fault}")


def green_hackenbush_grundy(parents: Iterable[SupportsIndex]) -> int:
    """The Grundy number of a forest. `parents[e]` is the edge that `e` stands on, or -1.

    A contiguous NumPy array of `int32` or `int64` is read in place.
    """
    return _grundy("forest", _native.forest_grundy, _items("forest", parents, (4, 8)))


def green_hackenbush_first_player_wins(parents: Iterable[SupportsIndex]) -> bool:
    """Whether the player to move wins a forest; see `green_hackenbush_grundy`."""
    return green_hackenbush_grundy(parents) != 0


def silver_dollar_grundy(coins: Iterable[SupportsIndex]) -> int:
    """The Grundy number of coins on cells that are nonnegative and strictly increasing.

    A contiguous NumPy array of any integer type is read in place.
    """
    return _grundy("silver-dollar", _native.coins_grundy, _items("silver-dollar", coins, None))


def silver_dollar_first_player_wins(coins: Iterable[SupportsIndex]) -> bool:
    """Whether the player to move wins; see `silver_dollar_grundy`."""
    return silver_dollar_grundy(coins) != 0
