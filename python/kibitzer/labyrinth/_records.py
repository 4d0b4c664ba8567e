"""The games of a record, and where one was lost."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from .. import _native
from .._errors import InputError
from .._results import Result, load
from ._boxed import Game

Record: TypeAlias = str | bytes | os.PathLike[str]

# A byte past the library's limit is enough for it to refuse the file.
_ENOUGH = 2**26 + 1


@dataclass(frozen=True, repr=False)
class ReviewedTurn(Result):
    """One turn, judged by what its player could see. Chances are estimates, from 0 to 1.

    `loss` is the chance that `move` gave up against `best`, and `chances` has each seat's after
    it. `best` and `loss` are None where the player's goal is not known.
    """

    ply: int
    seat: int
    move: str
    best: str | None
    loss: float | None
    grade: Literal["inaccuracy", "mistake", "blunder"] | None
    chances: list[float]
    reason: str


@dataclass(frozen=True, repr=False)
class Summary(Result):
    """How one seat played."""

    turns: int
    judged: int
    mean_loss: float | None
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True, repr=False)
class Review(Result):
    """As `kibitzer labyrinth review --json`. `start` is each seat's chance before any turn."""

    case: int
    start: list[float]
    turns: list[ReviewedTurn]
    seats: list[Summary]


def _text(record: Record) -> str | bytes:
    is_name = isinstance(record, str) and record.endswith((".jsonl", ".json"))
    if isinstance(record, os.PathLike) or is_name:
        with open(record, "rb") as file:
            return file.read(_ENOUGH)
    return record


def read_record(record: Record) -> Iterator[Game]:
    """Each game of a record: its `Path`, a file name that ends in .jsonl or .json, or its text."""
    return map(Game._holding, iter(_native.Games(_text(record)).next, None))


def review(game: Game | Record) -> Review:
    """Judges each turn of a game, or of the one game in a link or a record."""
    games = [game] if isinstance(game, Game) else list(islice(read_record(game), 2))
    if len(games) != 1:
        raise InputError("expected one game; for more, review each game of read_record()")
    return load(Review, _native.review(games[0]._game), case=1)
