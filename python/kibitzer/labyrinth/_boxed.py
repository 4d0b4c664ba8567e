"""The boxed game, a turn at a time."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from .. import _native
from .._results import Result, load
from .._seeds import given_or_fresh
from . import _table

Square: TypeAlias = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Turn(Result):
    """Where the card goes in, its open sides, and the walk. `str` gives it as a move."""

    insert: Square
    card: str
    path: list[Square]

    def __str__(self) -> str:
        return "{},{}:{}:{},{}".format(*self.insert, self.card, *self.path[-1])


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


class _Remembering(Result):
    """In a slot, the history stays out of `vars`, which holds only the message's keys."""

    __slots__ = ("_history",)


@dataclass(frozen=True, repr=False)
class View(_Remembering):
    """All that one player may see: the `turn` message of the bot protocol. Seats count from 0.

    `moves` is every legal move, `goals` the squares of the player's own goals, `seeking` their
    letters, and `turns` what the others have played since the player's last. `barred` is where no
    card may go in. Behind it is every turn that all have seen, for `advise` and `Game.sample`.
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
    barred: Square | None = field(default=None, compare=False)

    @staticmethod
    def _of(seen: _native.Game, seat: int) -> "View":
        """`seen` must hold nothing that is hidden from `seat`."""
        view = load(View, seen.view(seat))
        object.__setattr__(view, "_history", seen)
        return view

    def _seen(self) -> _native.Game:
        """A view that was made by hand has only its position."""
        return getattr(self, "_history", None) or _native.Game.parse(self.position)

    def picture(self) -> str:
        """The table in plain text, with no goal but this player's."""
        return self._seen().picture(self.seat)

    def _repr_svg_(self) -> str:
        return _table.draw(self).svg()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"link": self._seen().link()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Older pickles have no `link` and no `barred`."""
        seen = _native.Game.parse(state.pop("link", state["position"]))
        vars(self).update(vars(self._of(seen, state["seat"])) | state)
        object.__setattr__(self, "_history", seen)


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
    def sample(cls, view: View, seed: int | None = None) -> "Game":
        """A whole game that fits all that `view` shows, with the hidden cards dealt afresh.

        Nobody is given a goal that they have stood on without collecting it.
        """
        if not isinstance(view, View):
            raise TypeError(f"expected a View, such as game.view(), not {type(view).__name__}")
        return cls._holding(view._seen().sample(view.seat, given_or_fresh(seed)))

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
        seat = self.to_move if seat is None else seat
        return View._of(self._game.seen_by(seat), seat)

    def moves(self) -> list[str]:
        """Every legal move: the same as `view().moves`, but far sooner."""
        return self._game.moves()

    def goal_moves(self) -> list[str]:
        """The legal moves that end on a goal of the seat to move."""
        return self._game.goal_moves()

    def link(self, board: str = "http://127.0.0.1:8642/") -> str:
        """The address that opens this game in the board, by default that of `kibitzer serve`."""
        return board + self._game.link()

    def picture(self) -> str:
        """The table in plain text, as the seat to move sees it: with no goal but their own."""
        return self._game.picture(self.to_move)

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()

    def play(self, move: str | Turn) -> str | None:
        """Plays a move and gives the treasure that it collects. An illegal one changes nothing."""
        return self._game.play(str(move) if isinstance(move, Turn) else move)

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
