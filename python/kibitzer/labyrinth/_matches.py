"""Matches between built-in bots and Python's functions."""

import json
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .. import _native
from .._errors import InputError, InputWarning
from .._files import Draft
from .._results import Result, load
from .._seeds import given_or_fresh
from ._boxed import Turn, View

Bot: TypeAlias = str | Callable[[View], str | Turn]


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
    elo_without_forfeits: Elo | None = field(default=None, compare=False)
    decision: Literal["first-better", "second-better", "close", "undecided"] | None = None
    interrupted: bool = False


def checked_bots(bots: Sequence[Bot]) -> list[Bot]:
    if isinstance(bots, str):
        raise TypeError('expected a list of bots, such as ["strong", "greedy"]')
    listed = list(bots)
    for bot in listed:
        if not isinstance(bot, str) and not callable(bot):
            raise TypeError(f"a bot is a name or a function, not {type(bot).__name__}")
    return listed


def _speaking(bot: Callable[[View], str | Turn]) -> Callable[[_native.Game, int], str]:
    return lambda seen, seat: json.dumps({"move": str(bot(View._of(seen, seat)))})


def match(
    bots: Sequence[Bot],
    games: int | None = None,
    seed: int | None = None,
    *,
    children: bool = False,
    record: str | os.PathLike[str] | None = None,
    until_decided: bool = False,
    margin: int = _native.MARGIN,
) -> Tally:
    """Plays two to four bots against each other, each deal once in every order of the seats.

    A bot is "random", "greedy", "strong", "master", or a function from a `View` to one of its
    `moves`. Any other move forfeits that game, with a warning. There are 100 `games` by default.
    `until_decided` plays two bots until one is shown better, or they are within `margin` Elo.

    `record` is a file for the games, one a line. An exception ends the match, and the finished
    games are still recorded. After Ctrl-C, the `KeyboardInterrupt` has their `tally`.
    """
    bots, seed = checked_bots(bots), given_or_fresh(seed)
    if record == "-":
        raise InputError('record must name a file, and "-" is none')
    if games is None:
        games = _native.MAX_GAMES if until_decided else 100
    entrants = [bot if isinstance(bot, str) else _speaking(bot) for bot in bots]
    names = [bot if isinstance(bot, str) else getattr(bot, "__name__", repr(bot)) for bot in bots]
    with nullcontext() if record is None else Draft(record) as draft:
        file = None if draft is None else (draft.path, names)
        outcome = _native.play_match(
            entrants, games, seed, children, margin if until_decided else None, file
        )
        tally = load(Tally, outcome["tally"], bots=names, seed=seed)
        unrecorded = outcome["unrecorded"]
        try:
            if draft and tally.games and not unrecorded:
                draft.keep()
        except OSError as error:
            unrecorded = error.strerror
    if unrecorded:
        # To raise would cost the caller the tally.
        warnings.warn(f"cannot write {record}: {unrecorded}", RuntimeWarning, stacklevel=2)
    if isinstance(raised := outcome["raised"], KeyboardInterrupt):
        raised.args = (f"after {tally.games} games, the wins are {tally.wins}",)
        vars(raised)["tally"] = tally
    if raised is not None:
        raise raised
    for cause in outcome["forfeits"]:
        warnings.warn(InputWarning(cause), stacklevel=2)
    if outcome["unevenness"]:
        warnings.warn(outcome["unevenness"], stacklevel=2)
    return tally
