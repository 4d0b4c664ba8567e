"""Shortest plans, puzzles and advice."""

from dataclasses import dataclass, field
from typing import Any

from .. import _native
from .._errors import InputError
from .._results import Result, load
from .._seeds import given_or_fresh
from ._boxed import Game, Square, Turn, View


@dataclass(frozen=True, repr=False)
class Plan(Result):
    """A shortest plan, or None if a limit ran out. No plan has `searched` turns or fewer."""

    turns: list[Turn] | None
    searched: int


@dataclass(frozen=True, repr=False)
class Advice(Result):
    """A turn and why. The goal takes `distance` turns this way and `shortest` at best.

    `move` is the turn's text, and `bot` the adviser.
    """

    turn: Turn
    reason: str
    distance: int | None
    shortest: int | None
    move: str = field(default="", compare=False)
    bot: str | None = field(default=None, compare=False)
    case: int = field(default=1, compare=False)

    def __post_init__(self) -> None:
        vars(self)["move"] = str(self.turn)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Older pickles have no `move`."""
        vars(self).update(state, move=str(state["turn"]))


def _subject(position: str | bytes | Game | View) -> str | bytes | tuple[_native.Game, int]:
    if isinstance(position, Game):
        return position._game, position.to_move
    return (position._seen(), position.seat) if isinstance(position, View) else position


def plan(
    text: str | bytes | Game | View,
    *,
    max_turns: int = 8,
    time_limit: float | None = 10,
    last_push: Square | None = None,
    allow_undo: bool = False,
) -> list[Plan]:
    """A plan for each board of a contest input, or each position text or link.

    A game gets the plan of the seat to move, and a view that of its own seat.
    `time_limit` is in seconds a board. `last_push` is where the last card went in.
    """
    plans = _native.plan(_subject(text), max_turns, time_limit, last_push, allow_undo)
    return [load(Plan, each) for each in plans]


def advise(position: str | bytes | Game | View, bot: str = "master") -> Advice:
    """A built-in bot's turn for the player to move in one boxed position.

    A game or a view brings its history, from which `master` infers the others' goals.
    """
    advices = _native.advise(_subject(position), bot)
    if len(advices) != 1:
        raise InputError(f"expected one position, not {len(advices)}")
    return load(Advice, advices[0], bot=bot, case=1)


def puzzle(turns: int, size: int = 7, seed: int | None = None) -> str:
    """A board in the contest format whose shortest plan takes exactly that many turns."""
    return _native.puzzle(turns, size, given_or_fresh(seed))
