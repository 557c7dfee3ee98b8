from fractions import Fraction

import pytest

from sprague import InputError, Position, Value, compare, solve

GAMES = ["0", "3/4", "^*", "{3|-1}", "{4||2|-1}", "{1*|^}", "{0||0|-2}"]


@pytest.mark.parametrize("text", GAMES)
def test_the_operations_are_those_of_the_value_game(text):
    game = Value(text)
    for written, value in {
        f"cool({text},1/2)": game.cool(Fraction(1, 2)),
        f"heat({text},1*)": game.heat("1*"),
        f"overheat({text},1*,1)": game.overheat("1*", 1),
        f"norton({text},^)": game.norton("^"),
        f"reduced({text})": game.reduced(),
    }.items():
        assert solve(f"value {written}").to_value() == value


@pytest.mark.parametrize("text", GAMES)
def test_measures_follow_their_definitions(text):
    game = Value(text)
    assert game.birthday == max((1 + each.birthday for each in game.left + game.right), default=0)
    assert set(game.incentives("left")) == {option - game for option in game.left}
    assert set(game.incentives("right")) == {game - option for option in game.right}
    for side, wall in enumerate([game.thermograph.left, game.thermograph.right]):
        assert wall[0] == (0, game.stops[side]) and wall[-1][1] == game.mean
        assert all(game.cool(tax).stops[side] == stop for tax, stop in wall)


def test_bad_operands_are_named():
    with pytest.raises(InputError, match="must be a number"):
        Value(1).cool("*")
    with pytest.raises(InputError, match="greater than 0"):
        Value(1).norton("*")


def test_a_value_adds_to_a_position():
    assert Position("nim 1") + Value("^") == Position("nim 1 + value ^")
    assert Value("{1|0}") + Position("nim 1") == Position("value {1|0} + nim 1")
    board = Position("domineering 3x4")
    assert (board + -board.solve().to_value()).solve().outcome == "P"
    with pytest.raises(InputError, match="no value"):
        solve("nim 2", misere=True).to_value()


def test_positions_compare():
    assert compare("hackenbush GB", "value *") == ">"
    assert compare(Position("value ^"), "nim 1") == "||"
    assert compare("nim 1 2", Value("*3")) == "="
    assert compare("domineering 1x2", "nim 0") == "<"
