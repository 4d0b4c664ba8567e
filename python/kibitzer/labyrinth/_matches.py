"""Matches between built-in bots and Python's functions."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .. import _native
from .._results import Result, load
from .._seeds import given_or_fresh
from ._boxed import View
from ._plans import Turn


@dataclass(frozen=True, repr=False)
class Elo(Result):
    """How far the first bot is ahead, with a 95% interval. None is infinite: a clean sweep."""

    difference: float | None
    interval: tuple[float | None, float | None]


@dataclass(frozen=True, repr=False)
class Tally(Result):
    """As `kibitzer labyrinth match --json`. Each list has an item for each bot, in order."""

    games: int
    wins: list[int]
    draws: int
    turns: int
    forfeits: list[int]
    intervals: list[tuple[float, float]]
    elo: Elo | None
    bots: list[str]
    seed: int


def _speaking(bot: Callable[[View], str | Turn]) -> Callable[[str], str]:
    if not callable(bot):
        raise TypeError(f"a bot is a name or a function, not {type(bot).__name__}")
    return lambda message: json.dumps({"move": str(bot(load(View, message)))})


def match(
    bots: Sequence[str | Callable[[View], str | Turn]],
    games: int = 100,
    seed: int | None = None,
    *,
    children: bool = False,
) -> Tally:
    """Plays two to four bots against each other, each deal once from every seat.

    A bot is "random", "greedy", "strong", "master", or a function from a `View` to one of its
    `moves`. Any other move forfeits that game, with a warning. An exception ends the match.
    """
    if isinstance(bots, str):
        raise TypeError('expected a list of bots, such as ["strong", "greedy"]')
    seed = given_or_fresh(seed)
    entrants = [bot if isinstance(bot, str) else _speaking(bot) for bot in bots]
    tally = _native.play_match(entrants, games, seed, children)
    names = [bot if isinstance(bot, str) else getattr(bot, "__name__", repr(bot)) for bot in bots]
    return load(Tally, tally, bots=names, seed=seed)
