import functools
import gc
import itertools
import os
import signal
import threading
import weakref

import pytest

from sprague import CycleError, InputError, LimitError, PartisanSolver, Sum, Value, solve


def dominoes(down, across):
    def options(free):
        pairs = ({(row, column), (row + down, column + across)} for row, column in sorted(free))
        return [free - pair for pair in pairs if pair <= free]

    return options


def board(rows, columns):
    return frozenset(itertools.product(range(rows), range(columns)))


def knocks(pins):
    return lambda row: [Sum(at, row - pins - at) for at in range(row - pins + 1)]


@functools.cache
def plain_kayles(row):
    sides = ([sum(map(plain_kayles, left.parts)) for left in knocks(n)(row)] for n in (1, 2))
    return Value.game(*sides)


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (4, 2), (3, 3), (3, 4), (4, 4)])
def test_domineering_agrees_with_the_catalog(size):
    game = PartisanSolver(dominoes(1, 0), dominoes(0, 1))
    report = solve("domineering {}x{}".format(*size), moves="all")
    assert game.outcome(board(*size)) == report.outcome
    for player in ("left", "right"):
        wins = [move for move in report.winning_moves if move.player == player]
        assert len(game.winning_moves(board(*size), player)) == len(wins)
    assert game.value(board(*size)) == report.to_value()


def test_sums_have_values_and_best_moves():
    game = PartisanSolver(knocks(1), knocks(2))
    assert game.table(range(14)) == [plain_kayles(row) for row in range(14)]
    for position in [*range(9), Sum(3, 4), Sum(2, 5, 6), Sum()]:
        parts = position.parts if isinstance(position, Sum) else (position,)
        value = sum(map(plain_kayles, parts), Value())
        assert PartisanSolver(knocks(1), knocks(2)).outcome(position) == value.outcome
        for player, pins, sign in [("left", 1, 1), ("right", 2, -1)]:
            options = [
                Sum(*parts[:at], option, *parts[at + 1 :])
                for at, part in enumerate(parts)
                for option in knocks(pins)(part)
            ]
            best = game.best_move(position, player)
            assert best in (options or [None])
            for option in options:
                assert not sign * game.value(option) > sign * game.value(best)
                assert sign * game.value(best) >= 0 or not sign * game.value(option) >= 0


def test_an_outcome_does_not_wait_for_the_value():
    def options(size):
        return [0, size + 1] if size else []

    game = PartisanSolver(options, options, memory_limit=10**6)
    assert game.outcome(1) == "N"
    with pytest.raises(LimitError, match="memory limit"):
        game.value(1)


def test_deep_play_needs_no_deep_stack():
    def down(heap):
        return [heap - 1] if heap else []

    assert PartisanSolver(down, lambda heap: []).value(20_000) == 20_000
    assert PartisanSolver(down, down).outcome(20_001) == "N"


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt])
def test_an_exception_in_the_rules_arrives_and_spoils_nothing(kind):
    calls = itertools.count(1)
    threads = set()

    def flaky(row):
        threads.add(threading.current_thread())
        if next(calls) % 3 == 0:
            raise kind
        return knocks(1)(row)

    game, failures = PartisanSolver(flaky, knocks(2)), 0
    while True:
        try:
            assert game.value(12) == plain_kayles(12)
            break
        except kind:
            failures += 1
    assert failures > 3 and threads == {threading.current_thread()}


@pytest.mark.skipif(os.name == "nt", reason="it needs a signal")
def test_ctrl_c_stops_the_search():
    game = PartisanSolver(lambda n: [Sum(n - 1, n - 2), 0] if n > 0 else [], knocks(3))
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        game.value(10**9)
    assert game.value(1) == 1


def test_cycles_limits_and_slips_are_named():
    game = PartisanSolver({"x": ["a"], "a": ["b"], "b": []}.get, lambda at: ["a"] * (at == "b"))
    with pytest.raises(CycleError, match="play need not end: a -> b -> a"):
        game.value("x")
    with pytest.raises(InputError, match="'left' or 'right'"):
        game.best_move("x", "L")
    with pytest.raises(LimitError, match="time limit"):
        PartisanSolver(lambda n: itertools.repeat(0), knocks(1), time_limit=0.05).outcome(0)
    with pytest.raises(InputError, match="the rules gave None for 3"):
        PartisanSolver(knocks(1), lambda n: None).outcome(3)
    game = PartisanSolver(lambda n: [game.value(n - 1)], knocks(1))
    with pytest.raises(RuntimeError, match="their own solver"):
        game.value(3)


def test_a_solver_that_its_rules_refer_to_is_collected():
    class Game:
        def options(self, heap):
            return range(heap)

    game = Game()
    game.solver = PartisanSolver(game.options, game.options)
    assert game.solver.value(5) == Value("*5")
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None
