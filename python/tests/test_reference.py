import random
import tracemalloc

import numpy as np
import pytest

from sprague import (
    InputError,
    LimitError,
    green_hackenbush_first_player_wins,
    green_hackenbush_grundy,
    silver_dollar_first_player_wins,
    silver_dollar_grundy,
    solve,
)

TYPES = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i4", ">i8", "longlong", "object"]


def colon_principle(parents):
    above = [0] * (len(parents) + 1)
    for edge in reversed(range(len(parents))):
        above[parents[edge]] ^= above[edge] + 1
    return above[-1]


@pytest.mark.parametrize("edges", [0, 1, 31, 100, 40_000])
@pytest.mark.parametrize("reach", [1, 3, 10**6])
def test_forests_follow_the_colon_principle(edges, reach):
    rng = random.Random(edges)
    parents = [rng.randrange(max(edge - reach, -1), edge) for edge in range(edges)]
    names = [*rng.sample(range(edges), edges), -1]
    shuffled = [0] * edges
    for edge, parent in enumerate(parents):
        shuffled[names[edge]] = names[parent]
    grundy = colon_principle(parents)
    for given in (parents, shuffled):
        for form in (given, tuple(given), iter(given), np.int32(given), np.int64(given)):
            assert green_hackenbush_grundy(form) == grundy
        assert green_hackenbush_first_player_wins(given) is (grundy != 0)


@pytest.mark.parametrize("dtype", TYPES)
def test_every_integer_type_and_layout_gives_one_answer(dtype):
    coins = np.array([1, 0, 3, 0, 7, 0, 100, 0, 127], dtype=dtype)
    grundy = solve("silver-dollar 1 3 7 100 127").grundy
    assert silver_dollar_grundy(coins[::2]) == silver_dollar_grundy(coins[::2].copy()) == grundy
    assert silver_dollar_first_player_wins(coins[::2]) is True
    if "u" not in dtype:
        assert green_hackenbush_grundy(np.array([1, 0, -1], dtype=dtype)[::-1]) == 3


def test_unaligned_and_read_only_arrays_are_read():
    raw = b"\0" + np.int64([-1, 0, 1]).tobytes()
    assert green_hackenbush_grundy(np.frombuffer(raw, np.int64, offset=1)) == 3
    assert green_hackenbush_grundy(np.frombuffer(raw[1:], np.int64)) == 3


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_arrays_are_not_copied(dtype):
    parents, coins = np.arange(-1, 10**6 - 1, dtype=dtype), np.arange(10**6, dtype=dtype)
    tracemalloc.start()
    answers = green_hackenbush_grundy(parents), silver_dollar_grundy(coins)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answers == (10**6, 0)
    assert peak < 100_000


def test_cells_have_128_bits():
    assert silver_dollar_grundy([2**128 - 1]) == 2**128 - 1
    assert silver_dollar_grundy(np.uint64([2**64 - 1])) == 2**64 - 1


@pytest.mark.parametrize(
    "game, items",
    [
        ("forest", [-1, 7]),
        ("forest", [1, 0]),
        ("forest", [-2]),
        ("forest", [-1, 2**32]),
        ("forest", np.int64([-1, 2**32])),
        ("forest", np.int64([2**32 - 1])),
        ("forest", np.uint32([2**32 - 1])),
        ("forest", np.uint64([2**64 - 1])),
        ("forest", [-1, 0.5]),
        ("silver-dollar", [4, 4]),
        ("silver-dollar", [-1, 4]),
        ("silver-dollar", np.int8([-1, 4])),
        ("silver-dollar", [2**128]),
        ("silver-dollar", np.float64([1.5, 3])),
    ],
)
def test_bad_input_has_the_commands_message(command, game, items):
    function = green_hackenbush_grundy if game == "forest" else silver_dollar_grundy
    done = command("solve", game, *map(str, items))
    with pytest.raises({2: InputError, 3: LimitError}[done.returncode]) as caught:
        function(items)
    without_option = done.stderr.replace("; give first=1 if they count from 1", "")
    assert f"error: {caught.value}\n" == without_option


@pytest.mark.parametrize(
    "coins, words",
    [
        ([7, 3], "coin 1 is on cell 3, left of the coin before it"),
        ([1, "3"], "item 2: '3' is not an integer"),
        ([1, None], "item 2: None is not an integer"),
        ([1, 3.0], "item 2"),
        ([10**5000], "too large"),
        (np.ones((2, 2), int), r"the shape \(2, 2\)"),
        (np.array([False, True]), "booleans"),
        (np.ma.array([1, 3], mask=[False, True]), "item 2"),
    ],
)
def test_what_only_python_can_get_wrong_is_named(coins, words):
    with pytest.raises(LimitError if words == "too large" else InputError, match=words):
        silver_dollar_grundy(coins)


@pytest.mark.parametrize("parents", [3, None, "-1 0", {-1, 0}, {0: -1}])
def test_what_is_no_list_is_a_type_error(parents):
    with pytest.raises(TypeError):
        green_hackenbush_grundy(parents)
