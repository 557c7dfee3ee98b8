import itertools
import json
import math
from xml.etree import ElementTree

import pytest

import sprague
from sprague import InputError, LimitError, Position, solve

HARD = "officers 1000000000000"


def test_every_games_example_is_solved_as_the_command_solves_it(command):
    examples = [game["example"] for game in json.loads(command("games", "--json").stdout)]
    assert len(examples) > 10
    for text in [*examples, "graph start=a a-b b-a a-c", "hackenbush BRG + nim 2"]:
        report = solve(text, explain=True)
        printed = json.loads(command("solve", text, "--json", "--explain").stdout)
        assert report.to_dict() == printed
        assert all(getattr(report, key) == printed[key] for key in printed if "_moves" not in key)
        assert f"{report}\n" == command("solve", text, "--explain").stdout
        assert ElementTree.fromstring(Position(text)._repr_svg_()).tag.endswith("svg")


def test_keywords_do_what_the_flags_do():
    assert solve("nim 1 1", misere=True).outcome == "N"
    assert solve("nim 3 4 5", after=["3-1", "4-0"]).position == solve("nim 1 0 5").position
    wide = "forest" + " -1" * 21
    assert [len(solve(wide, moves=n).winning_moves) for n in (0, 3, "all")] == [0, 3, 21]
    assert solve(wide, moves=0).winning_move_count is None
    assert solve(f"nim {2**64 - 1}").grundy == 2**64 - 1


@pytest.mark.parametrize("text", ["", "forrest -1", "nim 1 x", "hackenbush 1-2", "nim none.txt"])
def test_bad_text_has_the_commands_message(command, text):
    with pytest.raises(InputError) as caught:
        solve(text)
    assert isinstance(caught.value, ValueError)
    assert f"error: {caught.value}\n" == command("solve", text).stderr


@pytest.mark.parametrize(
    "options",
    [{"moves": -1}, {"moves": "some"}, {"time_limit": math.nan}, {"memory_limit": "2GiB"}],
)
def test_a_bad_keyword_is_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        solve("nim 1", **options)


def test_a_spent_budget_is_an_error():
    with pytest.raises(LimitError, match="time limit"):
        solve(HARD, time_limit=0.01)
    with sprague.limits(memory_limit=1000), pytest.raises(LimitError, match="memory limit"):
        solve(HARD)
    assert solve("kayles 1000", time_limit=math.inf, memory_limit=math.inf).grundy == 1


def test_files_are_read_only_where_allowed(tmp_path):
    path = tmp_path / "heaps.txt"
    path.write_text("3, 4, 5")
    assert solve(f"nim {path}").grundy == 2
    with pytest.raises(InputError, match="a file cannot be read here"):
        Position(f"nim {path}", files=False)
    with pytest.raises(InputError, match="standard input"):
        solve("nim -")


def test_moves_are_lazy_complete_and_playable():
    assert len(list(itertools.islice(Position(f"nim {10**18}").moves(), 100))) == 100
    heap = Position("nim 512")
    assert {heap.play(move).solve().grundy for move in heap.moves()} == set(range(512))
    assert len(list(heap.moves())) == 512
    assert [move.player for move in Position("hackenbush BRG").moves("right")] == [
        "right",
        "either",
    ]
    with pytest.raises(InputError, match="cannot play `9-1`"):
        heap.play("9-1")


def test_positions_add_and_compare():
    both = Position("nim 1") + Position("value 1/2")
    assert {both} == {Position("nim 1 + value 1/2")}
    assert both.solve().value == "1/2*"


def test_jupyter_falls_back_to_text_for_what_is_too_large():
    large = Position("forest" + " -1" * 100_000)
    assert large._repr_svg_() is None
    assert len(repr(large)) < 100
    with pytest.raises(LimitError):
        large.svg()


@pytest.mark.parametrize(
    "text, settings, cure",
    [
        ("officers 1000000000000", {"time_limit": 0.01}, "raise time_limit"),
        ("officers 1000000000000", {"memory_limit": 10_000}, "raise memory_limit"),
        ("nim 1000000000000 + value 1", {"moves": "all"}, "fewer with moves=, or give moves=0"),
    ],
)
def test_a_limit_names_a_keyword_and_no_flag(text, settings, cure):
    with pytest.raises(sprague.LimitError, match=cure) as caught:
        sprague.solve(text, **settings)
    assert "--" not in str(caught.value)


def test_the_outcome_needs_no_value():
    switches = " + ".join(f"value +-{size}" for size in range(1, 501))
    report = sprague.solve(f"{switches} + value 249", value=False, moves="all")
    assert (report.outcome, report.value) == ("N", None)
    assert [move.move for move in report.winning_moves if move.player == "right"] == ["-500@499"]

    report = sprague.Position(switches).solve(memory_limit=2**23)
    assert report.value is None
    assert "out of reach" in report.note


def test_an_explanation_is_steps_with_subjects_and_can_be_whole():
    text = "nim " + "1 " * 30 + "9"
    brief, full = solve(text, explain=True), solve(text, explain="full")
    assert [step["text"] for step in brief.steps] == brief.explanation
    assert {"part": 0, "kind": "heap", "name": "9"} in brief.steps[1]["subjects"]
    assert "more, together" in str(brief) and "more, together" not in str(full)
