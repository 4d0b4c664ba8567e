"""The boxed game as a PettingZoo environment. docs/python.md has its actions and planes."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .. import _native
from .._errors import InputError
from .._seeds import given_or_fresh
from ._boxed import Game
from ._learning import RENDER_MODES, SHAPE, Playing, checked_mode, checked_rounds, plane_space


class Environment(Playing, AECEnv[str, Any, Any]):
    """The winner gets 1, and the others share -1. `infos` names a treasure as it is collected."""

    metadata = {  # noqa: RUF012 (PettingZoo declares it so)
        "name": "labyrinth_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int, children: bool, max_rounds: int | None, render_mode: str | None
    ):
        self.render_mode = checked_mode(render_mode)
        self._children = children
        self._most_turns = players * checked_rounds(max_rounds)
        self._deals = random.Random(given_or_fresh(None))
        self.game = Game(players, 0, children=children)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(_native.ACTIONS) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=plane_space(),
                action_mask=spaces.Box(0, 1, (_native.ACTIONS,), np.int8),
            )
            for agent in self._seats
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game that `Game` deals for `seed`. Later deals with no seed follow from it."""
        if seed is None:
            seed = self._deals.getrandbits(64)
        else:
            self._deals.seed(int(seed))
        self.game = Game(len(self._seats), seed, children=self._children)
        self._turns = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.game.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat, game = self._seats[agent], self.game._game
        return {"observation": game.planes(seat).reshape(SHAPE), "action_mask": game.mask(seat)}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `InputError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise InputError(f"{agent} is still playing, so it needs an action")
        found = self.game._game.act(action)
        self.infos[agent] = {"found": found} if found else {}
        self._turns += 1
        if self.game.winner is not None:
            self.rewards = {each: self.game._game.reward(self._seats[each]) for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._turns >= self._most_turns:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.possible_agents[self.game.to_move]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """The table as the seat to move sees it. "ansi" gives the position's text instead."""
        if self.render_mode == "ansi":
            return str(self.game)
        return self._render(self.render_mode, self.game.to_move)

    def close(self) -> None:
        """There is nothing to release."""
