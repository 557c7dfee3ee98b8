"""The values of many positions, and their grid."""

from __future__ import annotations

import html
from collections.abc import Iterable
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from sprague._errors import InputError
from sprague._limits import LimitError
from sprague._stored import Stored
from sprague._sum import parts_of

_Value = TypeVar("_Value")

_MOST_LINES = 150
"""A grid shows this many rows and columns at most."""
_LONGEST_CELL = 40

_LOSING_STYLE = "background:#ffd54f;color:#000;font-weight:bold"


class _Cell(NamedTuple):
    text: str
    is_losing: bool


class _Grid(NamedTuple):
    rows: list[Any]
    columns: list[Any]
    cells: list[list[_Cell]]
    caption: str


class Table(Stored, list[_Value]):
    """A list of values, which also knows their positions.

    Where each position is a pair, Jupyter shows it as a grid, with the losing positions marked.
    """

    def __init__(self, positions: Iterable[Any], values: Iterable[_Value]) -> None:
        super().__init__(values)
        # A copy, since the list may be sorted or cut.
        self._found = list(zip(positions, self, strict=True))

    @property
    def losing(self) -> list[Any]:
        """The positions that the player to move loses, whoever that is."""
        return [position for position, value in self._found if _is_losing(value)]

    def grid(self) -> str:
        """The grid as text, with brackets round the values of the losing positions."""
        grid = self._grid()
        if grid is None:
            raise InputError("a grid needs positions that are all pairs, such as (2, 5)")
        lines = [["", *(f"{column} " for column in grid.columns)]]
        for row, cells in zip(grid.rows, grid.cells, strict=True):
            texts = (f"[{text}]" if is_losing else f"{text} " for text, is_losing in cells)
            lines.append([str(row), *texts])
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = (" ".join(map(str.rjust, line, widths)).rstrip() for line in lines)
        return "\n".join([*padded, grid.caption] if grid.caption else padded)

    def _repr_html_(self) -> str | None:
        """Jupyter shows the list in place of what is no grid."""
        grid = self._grid()
        if grid is None or self != [value for _, value in self._found]:
            return None
        caption = f"The player to move loses the marked positions. {grid.caption}".strip()
        heads = "".join(f'<th scope="col">{_escaped(column)}</th>' for column in grid.columns)
        lines = [f"<table><caption>{caption}</caption>", f"<tr><td></td>{heads}</tr>"]
        for row, cells in zip(grid.rows, grid.cells, strict=True):
            data = "".join(map(_html_cell, cells))
            lines.append(f'<tr><th scope="row">{_escaped(row)}</th>{data}</tr>')
        return "\n".join([*lines, "</table>"])

    def _grid(self) -> _Grid | None:
        """A row for each first parameter and a column for each second, if there are two."""
        found = {}
        for position, value in self._found:
            pair = position if isinstance(position, tuple) else parts_of(position)
            if len(pair) != 2:
                return None
            found[pair] = value
        if not found:
            return None
        rows, columns = (_headings(axis) for axis in zip(*found, strict=True))
        caption = ""
        if max(len(rows), len(columns)) > _MOST_LINES:
            caption = f"This is the top left corner of a grid of {len(rows)} by {len(columns)}."
        rows, columns = rows[:_MOST_LINES], columns[:_MOST_LINES]
        cells = [[_cell(found.get((row, column))) for column in columns] for row in rows]
        return _Grid(rows, columns, cells, caption)

    def _state(self) -> Any:
        return self._found, list(self)

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        table = cls((), ())
        table._found, table[:] = state
        return table


def _is_losing(value: object) -> bool:
    return value == "P" or value == 0


def _headings(parameters: Iterable[Any]) -> list[Any]:
    distinct = list(dict.fromkeys(parameters))
    return sorted(distinct) if all(isinstance(each, Real) for each in distinct) else distinct


def _cell(value: object) -> _Cell:
    if value is None:
        return _Cell("", False)
    try:
        text = str(value)
    except LimitError:
        text = "…"
    return _Cell(
        text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…", _is_losing(value)
    )


def _escaped(thing: object) -> str:
    return html.escape(str(thing))


def _html_cell(cell: _Cell) -> str:
    if cell.is_losing:
        return f'<td class="losing" style="{_LOSING_STYLE}"><b>{_escaped(cell.text)}</b></td>'
    return f"<td>{_escaped(cell.text)}</td>"
