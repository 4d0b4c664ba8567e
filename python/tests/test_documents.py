"""The examples in the manual and in the docstrings are real."""

import doctest
import importlib
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def test_the_manual():
    # A closing fence would be read as part of the last example's output.
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed


@pytest.mark.parametrize("name", ["", ".jenga", ".wythoff", ".labyrinth", ".labyrinth._boxed"])
def test_docstrings(name):
    failed, tried = doctest.testmod(importlib.import_module(f"kibitzer{name}"))
    assert tried and not failed
