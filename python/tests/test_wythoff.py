import math

import numpy as np
import pytest
from kibitzer import InputError, wythoff


def plain_table(n, misere=False):
    values = np.zeros((n, n), int)
    for x, y in np.ndindex(n, n):
        diagonal = (values[x - k, y - k] for k in range(1, min(x, y) + 1))
        seen = {*values[:x, y], *values[x, :y], *diagonal}
        values[x, y] = min(set(range(3 * n)) - seen) if seen else misere
    return values


@pytest.mark.parametrize("misere", [False, True])
def test_tables_sequences_and_losing_squares_agree_with_a_plain_table(misere):
    plain = plain_table(70, misere)
    table = wythoff.table(70, misere=misere)
    assert table.dtype == np.uint16 and np.array_equal(table, plain)
    assert np.array_equal(wythoff.sequence("diagonal", 70, misere=misere), plain.diagonal())
    assert np.array_equal(wythoff.sequence("row:9", 70, misere=misere), plain[9])
    for value in 0, 3:
        squares = [[x, y] for x, y in np.argwhere(plain == value).tolist() if x <= y <= 69 - x]
        assert wythoff.losing(69, value=value, misere=misere).tolist() == squares


def test_the_table_is_the_commands(command, tmp_path):
    command(f"wythoff table 1100 --rule maharaja --out {tmp_path}/table.npy")
    assert np.array_equal(wythoff.table(1100, "maharaja"), np.load(tmp_path / "table.npy"))


def test_a_sum():
    analysis = wythoff.analyze(np.array([(4, 39), (3, 5)]))
    assert (analysis.win, analysis.grundy, analysis.nim_sum) == (True, [34, 0], 34)
    assert getattr(analysis.moves[0], "from") == analysis.moves[0].from_ == (4, 39)
    assert "from" not in dir(analysis)
    assert wythoff.analyze([(0, 1)], misere=True).win is False


def test_numbers_past_what_python_prints():
    n = 10**5000
    lower = (n + math.isqrt(5 * n * n)) // 2
    assert not wythoff.analyze([(lower, lower + n)]).win
    analysis = wythoff.analyze([(lower + 1, lower + n + 1)])
    assert (lower, lower + n) in [move.to for move in analysis.moves]
    assert len(repr(analysis)) < 1000


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: wythoff.analyze([(1, 2), (-1, 2)]), "board 2"),
        (lambda: wythoff.analyze([(1.5, 2)]), "whole numbers"),
        (lambda: wythoff.analyze((4, 39)), "for each board"),
        (lambda: wythoff.analyze([]), "from 1 board"),
        (lambda: wythoff.analyze([(1 << 10**7, 1)]), "limit"),
        (lambda: wythoff.analyze([(10**9, 10**9), (1, 1)]), "limit"),
        (lambda: wythoff.table(10**9), "limit"),
        (lambda: wythoff.table(-1), "from 0"),
        (lambda: wythoff.table(3, "chess"), "expected a rule"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
