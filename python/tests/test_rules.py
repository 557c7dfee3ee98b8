import gc
import itertools
import weakref

import pytest

from sprague import CycleError, InputError, LimitError, Solver, Sum, sequence

KAYLES = sequence("kayles", 40).values.tolist()


def kayles(pins):
    for down in (1, 2):
        for left in range(pins - down + 1):
            yield Sum(left, pins - down - left)


def test_rules_give_the_known_values_and_moves():
    solver = Solver(kayles)
    assert [solver.grundy(pins) for pins in range(41)] == KAYLES
    for position in [*range(12), *(Sum(a, b) for a in range(7) for b in range(7))]:
        parts = position.parts if isinstance(position, Sum) else (position,)
        options = [
            Sum(*parts[:at], option, *parts[at + 1 :])
            for at, part in enumerate(parts)
            for option in kayles(part)
        ]
        for target in range(9):
            fitting = [option for option in options if solver.grundy(option) == target]
            assert solver.move_to(position, target) in (fitting or [None])
        assert solver.first_player_wins(position) is (solver.winning_move(position) is not None)


def test_a_tuple_is_one_position():
    def wythoff(heaps):
        a, b = heaps
        takes = range(1, max(heaps) + 1)
        options = [option for n in takes for option in ((a - n, b), (a, b - n), (a - n, b - n))]
        return [option for option in options if min(option) >= 0]

    solver = Solver(wythoff)
    losses = [(a, b) for b in range(11) for a in range(b) if not solver.first_player_wins((a, b))]
    assert losses == [(1, 2), (3, 5), (4, 7), (6, 10)]
    assert solver.winning_move((3, 9)) == (3, 5)


def test_deep_play_needs_no_deep_stack():
    assert Solver(lambda heap: [heap - 1] if heap else []).grundy(100_001) == 1


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt])
def test_an_exception_in_the_rules_arrives_and_spoils_nothing(kind):
    steps = itertools.count(1)

    def flaky(pins):
        for option in kayles(pins):
            if next(steps) % 97 == 0:
                raise kind
            yield option

    solver, found, failures = Solver(flaky), [], 0
    while len(found) < len(KAYLES):
        try:
            found.append(solver.grundy(len(found)))
        except kind:
            failures += 1
    assert found == KAYLES and failures > 5


def test_a_cycle_is_shown():
    with pytest.raises(CycleError, match="play need not end: a -> b -> a") as caught:
        Solver({"x": ["a"], "a": ["b"], "b": ["a"]}.get).grundy("x")
    assert caught.value.cycle == ["a", "b"]


def test_endless_rules_meet_a_limit():
    with pytest.raises(LimitError, match="time limit"):
        Solver(lambda n: itertools.repeat(Sum()), time_limit=0.05).grundy(0)
    with pytest.raises(LimitError, match="memory limit"):
        Solver(lambda n: [n + 1], memory_limit=10**6).grundy(0)


def test_slips_in_the_rules_are_named():
    with pytest.raises(InputError, match="must be hashable"):
        Solver(lambda n: [[n - 1]]).grundy(3)
    with pytest.raises(InputError, match="the rules gave None for 3"):
        Solver(lambda n: None).grundy(3)
    solver = Solver(lambda n: [solver.grundy(n - 1)])
    with pytest.raises(RuntimeError, match="their own solver"):
        solver.grundy(3)


def test_a_solver_that_its_rules_refer_to_is_collected():
    class Game:
        def options(self, heap):
            return range(heap)

    game = Game()
    game.solver = Solver(game.options)
    assert game.solver.grundy(5) == 5
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None
