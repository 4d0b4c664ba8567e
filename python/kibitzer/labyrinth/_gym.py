"""The boxed game as a Gymnasium environment: one learner against bots."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from .. import _native
from .._errors import InputError
from ._boxed import Game
from ._learning import RENDER_MODES, SHAPE, Playing, checked_mode, checked_rounds, plane_space
from ._matches import Bot, checked_bots

_Planes = NDArray[np.int8]


class GymEnvironment(Playing, gymnasium.Env[_Planes, Any]):
    """A step is the learner's turn and then the opponents'. The reward comes at the game's end.

    `seat` is where the learner sits in this game.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as in Gymnasium)

    def __init__(
        self,
        opponents: Sequence[Bot],
        children: bool,
        max_rounds: int | None,
        render_mode: str | None,
    ) -> None:
        self._opponents, self._children = checked_bots(opponents), children
        if not 1 <= len(self._opponents) <= 3:
            raise InputError("a learner has from 1 opponent to the limit of 3")
        self._most_rounds = checked_rounds(max_rounds)
        self.render_mode = checked_mode(render_mode)
        self.game, self.seat = Game(len(self._opponents) + 1, 0, children=children), 0
        for bot in self._opponents:
            if isinstance(bot, str):
                # A wrong name is refused now, and not in a worker.
                self.game._game.bot_move(bot, 0)
        self._rounds_left = 0
        self.action_space = gymnasium.spaces.Discrete(_native.ACTIONS)
        self.observation_space = plane_space()
        settings = {"opponents": self._opponents, "children": children, "max_rounds": max_rounds}
        self.spec = EnvSpec(
            "kibitzer/Labyrinth-v0",
            "kibitzer.labyrinth:gym_env",
            kwargs=settings | {"render_mode": render_mode},
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Planes, dict[str, Any]]:
        """Deals the game that `Game` deals for `seed`, and seats everyone in a random order."""
        super().reset(seed=seed)
        bots = [None, *self._opponents]
        self.game = Game(len(bots), self._draw() if seed is None else seed, children=self._children)
        self._seated = [bots[at] for at in self.np_random.permutation(len(bots))]
        self.seat, self._rounds_left = self._seated.index(None), self._most_rounds
        self._play_opponents()
        return self._observe({})

    def step(self, action: Any) -> tuple[_Planes, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out forfeits, as in a match: `info["forfeit"]` says why."""
        if self._rounds_left <= 0:
            raise InputError("no game is in play: call reset()")
        if not 0 <= action < _native.ACTIONS:
            raise InputError(f"an action is from 0 to {_native.ACTIONS - 1}, not {action}")
        try:
            found = self.game._game.act(action)
        except InputError as illegal:
            self._rounds_left = 0
            planes, info = self._observe({"forfeit": illegal.cause})
            return planes, -1.0, True, False, info
        # If an opponent's function raises, the game cannot go on.
        rounds_left, self._rounds_left = self._rounds_left - 1, 0
        self._play_opponents()
        ended = self.game.winner is not None
        self._rounds_left = 0 if ended else rounds_left
        planes, info = self._observe({"found": found} if found else {})
        cut_short = not ended and bool(rounds_left <= 0)
        return planes, self.game._game.reward(self.seat), ended, cut_short, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        return self.game._game.mask(self.seat).astype(np.bool_)

    def render(self) -> Any:
        """The table as the learner sees it: in text, or as pixels for "rgb_array"."""
        return self._render(self.render_mode, self.seat)

    def _draw(self) -> int:
        return int(self.np_random.integers(2**63))

    def _play_opponents(self) -> None:
        game = self.game
        while game.winner is None and (bot := self._seated[game.to_move]) is not None:
            if isinstance(bot, str):
                game.play(game._game.bot_move(bot, self._draw()))
            else:
                game.play(bot(game.view()))

    def _observe(self, info: dict[str, Any]) -> tuple[_Planes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        native = self.game._game
        planes = native.planes(self.seat).reshape(SHAPE)
        return planes, info | {"action_mask": native.mask(self.seat)}
