"""Shortest plans, puzzles and advice."""

from dataclasses import dataclass

from .. import _native
from .._errors import InputError
from .._results import Result, load
from .._seeds import given_or_fresh
from ._boxed import Game, Square


@dataclass(frozen=True, repr=False)
class Turn(Result):
    """Where the card goes in, its open sides, and the walk. `str` gives it as a move."""

    insert: Square
    card: str
    path: list[Square]

    def __str__(self) -> str:
        return "{},{}:{}:{},{}".format(*self.insert, self.card, *self.path[-1])


@dataclass(frozen=True, repr=False)
class Plan(Result):
    """A shortest plan, or None if a limit ran out. No plan has `searched` turns or fewer."""

    turns: list[Turn] | None
    searched: int


@dataclass(frozen=True, repr=False)
class Advice(Result):
    """A turn and why. The goal takes `distance` turns this way and `shortest` at best."""

    turn: Turn
    reason: str
    distance: int | None
    shortest: int | None


def _text(position: str | bytes | Game) -> str | bytes:
    return position._game.link() if isinstance(position, Game) else position


def plan(
    text: str | bytes | Game,
    *,
    max_turns: int = 8,
    time_limit: float | None = 10,
    last_push: Square | None = None,
    allow_undo: bool = False,
) -> list[Plan]:
    """A plan for each board of a contest input, or each position text or link.

    `time_limit` is in seconds a board. `last_push` is where the last card went in.
    """
    plans = _native.plan(_text(text), max_turns, time_limit, last_push, allow_undo)
    return [load(Plan, each) for each in plans]


def advise(position: str | bytes | Game, bot: str = "master") -> Advice:
    """A built-in bot's turn for the player to move in one boxed position."""
    advices = _native.advise(_text(position), bot)
    if len(advices) != 1:
        raise InputError(f"expected one position, not {len(advices)}")
    return load(Advice, advices[0])


def puzzle(turns: int, size: int = 7, seed: int | None = None) -> str:
    """A board in the contest format whose shortest plan takes exactly that many turns."""
    return _native.puzzle(turns, size, given_or_fresh(seed))
