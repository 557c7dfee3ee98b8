"""Tables, misère play, explored graphs and guessed periods."""

import functools
import itertools
import pickle
import time
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

from sprague import (
    CycleError,
    Graph,
    InputError,
    LimitError,
    Solver,
    Sum,
    Value,
    guess_period,
    limits,
    sequence,
    solve,
)


def wythoff(heaps):
    a, b = heaps
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    yield from ((a - n, b - n) for n in range(1, min(a, b) + 1))


def kayles(pins):
    return [Sum(at, pins - down - at) for down in (1, 2) for at in range(pins - down + 1)]


@functools.cache
def plain_wythoff(heaps):
    reached = set(map(plain_wythoff, wythoff(heaps)))
    return next(value for value in itertools.count() if value not in reached)


def square(side):
    return list(itertools.product(range(side), repeat=2))


def test_a_table_is_the_list_of_values_in_the_order_given():
    positions = square(20)[::-1]
    table = Solver(wythoff).table(iter(positions))
    assert isinstance(table, list) and table == [plain_wythoff(each) for each in positions]
    assert table.losing[-4:] == [(3, 5), (2, 1), (1, 2), (0, 0)]
    assert Solver(kayles).table(range(200)) == sequence("kayles", 199).values.tolist()
    assert Solver(kayles).table([Sum(5, 3), Sum()]) == [7, 0]
    assert Solver(kayles).table([]) == []


def test_a_table_of_pairs_is_a_grid_with_its_losing_positions_marked():
    table = Solver(wythoff).table(square(6))
    rows = ElementTree.fromstring(table._repr_html_()).findall("tr")[1:]
    cells = {(a, b): cell for a, row in enumerate(rows) for b, cell in enumerate(row.findall("td"))}
    assert ["".join(cell.itertext()) for cell in cells.values()] == list(map(str, table))
    assert [at for at, cell in cells.items() if cell.get("class") == "losing"] == table.losing
    assert Solver(wythoff).table([(1, 2), (0, 0), (1, 0)]).grid().splitlines() == [
        "   0   2",
        "0 [0]",
        "1  1  [0]",
    ]
    copy = pickle.loads(pickle.dumps(table))
    assert copy == table and copy.grid() == table.grid()
    table.sort()
    assert table._repr_html_() is None


def test_a_grid_keeps_text_as_text_and_has_a_largest_size():
    ended = Solver(lambda position: [])
    page = ElementTree.fromstring(ended.table([("<b>", "a&b")])._repr_html_())
    assert [head.text for head in page.iter("th")] == ["a&b", "<b>"]
    diagonal = ended.table((at, at) for at in range(1000))
    assert "grid of 1000 by 1000" in diagonal._repr_html_() and len(diagonal.grid()) < 200_000
    assert ended.table(range(3))._repr_html_() is None
    with pytest.raises(InputError, match="all pairs"):
        ended.table(range(3)).grid()


def test_misere_play_agrees_with_the_catalog():
    solver = Solver(kayles, misere=True)
    outcomes = [solve(f"kayles {pins}", misere=True, moves=0).outcome for pins in range(22)]
    assert solver.table(range(22)) == outcomes
    for position in [*range(12), *itertools.starmap(Sum, square(6))]:
        parts = position.parts if isinstance(position, Sum) else [position]
        report = solve(f"kayles {' '.join(map(str, parts))}", misere=True)
        assert solver.first_player_wins(position) is (report.outcome == "N")
        after = solver.winning_move(position)
        assert (after is not None) is bool(report.winning_moves)
        assert after is None or not solver.first_player_wins(after)
    with pytest.raises(InputError, match="do not decide misère play"):
        solver.grundy(3)


@pytest.mark.parametrize("misere", [False, True])
def test_a_table_goes_deep_shows_a_cycle_and_passes_on_an_exception(misere):
    chain = Solver(lambda heap: [heap - 1] if heap else [], misere=misere)
    assert chain.table([100_001]) == ["P" if misere else 1]
    with pytest.raises(CycleError, match="a -> b -> a"):
        Solver({"x": ["a"], "a": ["b"], "b": ["a"]}.get, misere=misere).table("x")
    with pytest.raises(ZeroDivisionError):
        Solver(lambda heap: [heap - heap // heap], misere=misere).table([5])
    with pytest.raises(LimitError, match="time limit"):
        Solver(lambda n: itertools.repeat(Sum(1, 1)), misere=misere, time_limit=0.05).table([0])
    with limits(memory_limit=10**6), pytest.raises(LimitError, match="memory limit"):
        chain.table(itertools.count())


@pytest.mark.parametrize("misere", [False, True])
def test_limits_cover_a_tables_positions_and_leave_the_solver_usable(misere):
    def slowly():
        while True:
            time.sleep(0.01)
            yield 1

    with pytest.raises(LimitError, match="time limit"):
        Solver(range, misere=misere, time_limit=0.05).table(slowly())
    solver = Solver(lambda n: [n + 1] if n > 9 else range(n), misere=misere, memory_limit=10**6)
    with pytest.raises(LimitError, match="memory limit"):
        solver.first_player_wins(10)
    assert solver.winning_move(5) == int(misere)


def test_an_explored_graph_has_draws_and_scores():
    arcs = {"s": ["a", "w"], "a": ["s"], "w": ["end"], "end": [], "unreached": ["s"]}
    verdicts = Graph.explore(arcs.get, "s").retrograde()
    outcomes = {vertex: verdict.outcome for vertex, verdict in verdicts.items()}
    assert outcomes == {"s": "D", "a": "D", "w": "N", "end": "P"}
    assert Graph.explore(arcs.get, "s").position("w").solve().outcome == "N"
    assert Graph.explore(arcs.get, iter(["end", "w"])).grundy() == {"end": 0, "w": 1}

    def takes(position):
        row, sign, lead = position
        ends = [(row[1:], row[0]), (row[:-1], row[-1])] if row else []
        return [(rest, -sign, lead + sign * coin) for rest, coin in ends]

    start = ((10, 80, 90, 30), 1, 0)
    best = Graph.explore(takes, start).minimax(lambda at: at[2], lambda at: at[1] > 0)
    assert best[start].score == 10


def test_exploring_meets_its_limits_and_names_slips():
    with pytest.raises(LimitError, match="memory limit"):
        Graph.explore(lambda n: [n + 1], 0, memory_limit=10**6)
    with pytest.raises(LimitError, match="time limit"):
        Graph.explore(lambda n: itertools.repeat(0), 0, time_limit=0.05)
    with pytest.raises(InputError, match="is a sum"):
        Graph.explore(kayles, 3)
    with pytest.raises(InputError, match="must be hashable"):
        Graph.explore(lambda n: [[n]], 3)


@pytest.mark.parametrize(
    ("values", "pattern"),
    [
        (sequence("kayles", 200).values, (12, 71, 0)),
        (sequence("octal code=0.137", 200).values, (34, 52, 0)),
        ([0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11], (4, 1, 4)),
        (np.arange(200, 0, -3, dtype=np.uint8), (1, 0, -3)),
        ([10**40 * (n // 2) for n in range(20)], (2, 0, 10**40)),
        ([Fraction(n, 3) for n in range(9)], (1, 0, Fraction(1, 3))),
        ("NNN" + "PNN" * 4, (3, 1, 0)),
        ([Value("^") * n for n in range(8)], (1, 0, Value("^"))),
        ([n * n for n in range(100)], None),
        (sequence("grundys-game", 500).values, None),
        ([], None),
        ([0] * 7 + [1, 2, 3] + [0] * 7, None),
        ([Value(1), Fraction(1, 3)] * 10, (2, 0, 0)),
    ],
)
def test_a_period_is_guessed_and_called_a_guess(values, pattern):
    guess = guess_period(values)
    assert pattern == (guess and (guess.period, guess.preperiod, guess.saltus))
    assert guess is None or ("guess" in str(guess) and "Guess" in repr(guess))
