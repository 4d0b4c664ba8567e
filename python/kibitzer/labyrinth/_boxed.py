"""The boxed game, a turn at a time."""

from dataclasses import dataclass
from typing import TypeAlias

from .. import _native
from .._results import Result, load
from .._seeds import given_or_fresh

Square: TypeAlias = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Player(Result):
    """What all can see of a player. Treasures are the letters A to X."""

    piece: Square
    home: Square
    found: list[str]
    remaining: int


@dataclass(frozen=True, repr=False)
class PastTurn(Result):
    """Another player's turn, and the treasure that it collected."""

    seat: int
    move: str
    path: list[Square]
    found: str | None


@dataclass(frozen=True, repr=False)
class View(Result):
    """All that one player may see: the `turn` message of the bot protocol. Seats count from 0.

    `moves` is every legal move, `goals` the squares of the player's own goals, `seeking` their
    letters, and `turns` what the others have played since the player's last.
    """

    seat: int
    moves: list[str]
    goals: list[Square | None]
    seeking: list[str]
    rules: str
    cards: list[list[str]]
    spare: str
    last_push: Square | None
    treasures: dict[str, Square | None]
    players: list[Player]
    position: str
    turns: list[PastTurn]


class Game:
    """A boxed game for two to four. `str` gives its position text, with every player's goals.

    A copy, a pickle and `repr` keep its history too, from which `master` infers rivals' goals.

    >>> game = Game(players=2, seed=1)
    >>> game.play("7,2:EW:4,7"), game.to_move
    (None, 1)
    """

    def __init__(self, players: int = 2, seed: int | None = None, *, children: bool = False):
        self._game = _native.Game(players, children, given_or_fresh(seed))

    @classmethod
    def parse(cls, text: str | bytes) -> "Game":
        """Reads a position text, a link from the board, or a game that a match recorded."""
        return cls._holding(_native.Game.parse(text))

    @classmethod
    def _holding(cls, native: _native.Game) -> "Game":
        game = cls.__new__(cls)
        game._game = native
        return game

    @property
    def to_move(self) -> int:
        """The seat whose turn it is, from 0."""
        return self._game.to_move()

    @property
    def winner(self) -> int | None:
        """The seat that has won, if any."""
        return self._game.winner()

    def view(self, seat: int | None = None) -> View:
        """What a seat may see; by default the one to move."""
        return load(View, self._game.view(self.to_move if seat is None else seat))

    def picture(self) -> str:
        """The table in plain text, as the seat to move sees it: with no goal but their own."""
        return self._game.picture()

    def play(self, move: str) -> str | None:
        """Plays a move and gives the treasure that it collects. An illegal one changes nothing."""
        return self._game.play(move)

    def copy(self) -> "Game":
        """A game that goes on apart from this one."""
        return self._holding(self._game.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self.parse, (self._game.link(),)

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        return f"Game.parse({self._game.link()!r})"
