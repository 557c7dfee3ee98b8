"""Times `Solver.table` beside a cached mex, and prints the rows of a Markdown table."""

import functools
import itertools
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import sprague

Rules = Callable[[Any], Iterable[Any]]
ROUNDS = 5


def wythoff(heaps: tuple[int, int]) -> Iterator[tuple[int, int]]:
    a, b = heaps
    for left in range(a):
        yield left, b
    for left in range(b):
        yield a, left
    for taken in range(1, min(a, b) + 1):
        yield a - taken, b - taken


def squares(heap: int) -> list[int]:
    return [heap - root * root for root in range(1, int(heap**0.5) + 1)]


def kayles(pins: int) -> list[sprague.Sum[int]]:
    return [sprague.Sum(at, pins - down - at) for down in (1, 2) for at in range(pins - down + 1)]


def kayles_unsplit(rows: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for place, pins in enumerate(rows):
        others = rows[:place] + rows[place + 1 :]
        for down in (1, 2):
            for at in range(pins - down + 1):
                yield tuple(sorted(filter(None, (*others, at, pins - down - at))))


def cached_mex(rules: Rules, positions: list[Any]) -> list[int]:
    @functools.cache
    def grundy(position: Any) -> int:
        reached = {grundy(option) for option in rules(position)}
        mex = 0
        while mex in reached:
            mex += 1
        return mex

    return [grundy(position) for position in positions]


def compare(name: str, plain: Callable[[], list[int]], rules: Rules, positions: list[Any]) -> None:
    theirs, ours = [], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        expected = plain()
        middle = time.perf_counter()
        table = sprague.Solver(rules).table(positions)
        theirs.append(middle - start)
        ours.append(time.perf_counter() - middle)
        if table != expected:
            raise SystemExit(f"the tables of {name} differ")
    cached, tabled = statistics.median(theirs), statistics.median(ours)
    print(f"| {name} | {cached * 1e3:.0f} | {tabled * 1e3:.1f} | {cached / tabled:.1f} |")


pairs = list(itertools.product(range(121), repeat=2))
compare("Wythoff's game to 120 by 120", lambda: cached_mex(wythoff, pairs), wythoff, pairs)
heaps = list(range(20_001))
compare("Take a square, to 20,000", lambda: cached_mex(squares, heaps), squares, heaps)
rows = [(pins,) for pins in heaps[:41]]
compare("Kayles to 40", lambda: cached_mex(kayles_unsplit, rows), kayles, heaps[:41])
