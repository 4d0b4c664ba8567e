"""The three contest problems. A game is "labyrinth", "wythoff" or "jenga"."""

from dataclasses import dataclass
from typing import Any

from . import _native
from ._errors import InputError
from ._results import Result, load
from ._seeds import given_or_fresh


@dataclass(frozen=True, repr=False)
class Difference(Result):
    """One case, from 1. `got` is None for a missing answer, and `expected` for a surplus one."""

    case: int
    expected: str | None
    got: str | None


@dataclass(frozen=True, repr=False)
class Checked(Result):
    """As `kibitzer check --json`. `reason` is what `explain` gives for the first wrong case."""

    game: str
    cases: int
    wrong: list[Difference]
    reason: dict[str, Any] | None


def solve(
    text: str | bytes,
    game: str | None = None,
    *,
    rule: str | None = None,
    case: int | None = None,
    strict: bool = False,
) -> str:
    """What the judge expects for an input, or for one `case` of it, counted from 1.

    The game is worked out from the text. `rule` is Wythoff's, as in `wythoff.table`. Text that
    could be read another way draws an `InputWarning`, or with `strict` an `InputError`.
    """
    return _native.solve(text, (game, rule, strict), case)


def explain(
    text: str | bytes, game: str | None = None, *, rule: str | None = None, strict: bool = False
) -> list[dict[str, Any]]:
    """Each case's answer with its certificate, as the lines of `kibitzer solve --json`."""
    cases = _native.explain(text, (game, rule, strict)).splitlines()
    return [load(dict, case) for case in cases]


def check(
    text: str | bytes, answers: str | bytes, game: str | None = None, *, rule: str | None = None
) -> Checked:
    """Compares your answers to an input with the right ones."""
    return load(Checked, _native.check(text, answers, (game, rule, False)))


def generate(
    game: str,
    seed: int | None = None,
    *,
    count: int | None = None,
    kind: str | None = None,
    boards: int | None = None,
    max: int | None = None,
    rule: str | None = None,
    size: int | None = None,
) -> str:
    """One input, the same as `kibitzer generate` writes for these arguments.

    `boards`, `max` and `rule` alter Wythoff's problem, and `size` Labyrinth's.
    """
    return _native.generate(game, given_or_fresh(seed), count, kind, (boards, max, rule, size))


def validate(
    text: str | bytes,
    game: str,
    *,
    boards: int | None = None,
    max: int | None = None,
    rule: str | None = None,
    size: int | None = None,
) -> list[InputError]:
    """The ways in which an input departs from its statement, up to 50. Valid input has none."""
    return _native.validate(text, game, (boards, max, rule, size))


def sample(game: str) -> str:
    """The statement's own sample input."""
    return _native.sample(game)
