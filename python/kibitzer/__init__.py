"""Exact answers, with the reason, for Labyrinth, sums of Wythoff's game, and Jenga.

>>> solve("2\\n3 5\\n4 4\\n")
'L W\\n'

This module has the contest problems, and `labyrinth`, `wythoff` and `jenga` have the games. Bad
input raises `InputError`. A long call lets other threads run, and Ctrl-C stops it.
"""

from . import jenga, labyrinth, wythoff
from ._contest import Checked, Difference, check, explain, generate, sample, solve, validate
from ._errors import InputError, InputWarning
from ._native import VERSION

__version__ = VERSION
__all__ = [
    "Checked",
    "Difference",
    "InputError",
    "InputWarning",
    "check",
    "explain",
    "generate",
    "jenga",
    "labyrinth",
    "sample",
    "solve",
    "validate",
    "wythoff",
]
