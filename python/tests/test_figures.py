"""Drawings, and values as Jupyter shows them."""

from xml.etree import ElementTree

import pytest

from sprague import InputError, LimitError, Position, Value


def texts(svg: str) -> list[str]:
    found = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [element.text or "" for element in found]


def test_a_drawing_shows_what_its_keywords_ask_for() -> None:
    ring = Position("hackenbush 0-a a-b b-0")
    assert texts(ring.svg(names=False, winning=True, caption=False)) == []
    assert "=" in texts(ring.svg(fused=True))
    assert "a-b" in texts(ring.svg(tree=True))
    with pytest.raises(InputError, match="not both"):
        ring.svg(fused=True, tree=True)
    with pytest.raises(LimitError, match="200 positions"):
        Position("nim 100").svg(tree=True)


def test_a_value_is_mathematics_unless_it_is_long() -> None:
    assert Value("3/4^*")._repr_latex_() == r"$\frac{3}{4}{\uparrow}{\ast}$"
    assert Value("{2|-1}")._repr_latex_() == r"$\{2\mathrel{|}-1\}$"
    assert Value("^<2000>")._repr_latex_() is None
