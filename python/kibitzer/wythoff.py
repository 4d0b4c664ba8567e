"""Sums of Wythoff's game and its variants.

>>> analyze([(4, 39), (3, 5)]).moves
[Move(board=1, from_=(4, 39), to=(4, 7))]
>>> table(3).tolist()
[[0, 1, 2], [1, 2, 0], [2, 0, 1]]

A `rule` is "wythoff", "nim", "maharaja", "r-wythoff:R" or "none", and then any number of further
moves, such as "wythoff+ride:1,2+leap:1,3". In `misere` play the last player to move loses.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from . import _native
from ._errors import InputError
from ._results import Result, load

# numpy takes a tenth of a second to import, so that waits for the first array.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, repr=False)
class Move(Result):
    """Moves the disc of one board, counted from 1."""

    board: int
    from_: tuple[int, int]
    to: tuple[int, int]


@dataclass(frozen=True, repr=False)
class Analysis(Result):
    """As `kibitzer wythoff analyze --json`. The values are None where they are out of reach."""

    win: bool
    grundy: list[int] | None
    nim_sum: int | None
    moves: list[Move]


def _digits(coordinate: int) -> str:
    whole = operator.index(coordinate)
    # Far past the library's limit, even writing a number out takes minutes.
    return "9" * 200_000 if whole.bit_length() > 600_000 else str(Decimal(whole))


def analyze(
    discs: Iterable[Sequence[int]], rule: str = "wythoff", *, misere: bool = False
) -> Analysis:
    """Whether the player to move wins a sum of boards, each given as (x, y), and by which moves."""
    try:
        texts = [f"{_digits(x)},{_digits(y)}" for x, y in discs]
    except (TypeError, ValueError) as error:
        expected = "expected a pair of whole numbers for each board, such as [(4, 39), (3, 5)]"
        raise InputError(f"{expected}: {error}") from None
    return load(Analysis, _native.wythoff_analyze(texts, (rule, misere)))


def table(n: int, rule: str = "wythoff", *, misere: bool = False) -> NDArray[np.uint16 | np.uint32]:
    """The n x n Grundy values, as `table[x, y]`: `uint16` up to n = 32,768 and `uint32` above."""
    return _native.wythoff_table(n, (rule, misere))


def sequence(
    line: str, count: int, rule: str = "wythoff", *, misere: bool = False
) -> NDArray[np.uint32]:
    """The first Grundy values of "diagonal" or of a row such as "row:5". No table is kept."""
    return _native.wythoff_sequence(line, count, (rule, misere))


def losing(
    max_sum: int, rule: str = "wythoff", *, value: int = 0, misere: bool = False
) -> NDArray[np.int64]:
    """The losing squares, or those of another `value`, with x <= y and x + y <= max_sum: one a row."""
    return _native.wythoff_losing(max_sum, value, (rule, misere)).view("int64").reshape(-1, 2)
