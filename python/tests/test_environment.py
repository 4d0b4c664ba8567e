import numpy as np
import pytest
from kibitzer import InputError, labyrinth
from pettingzoo.test import api_test, seed_test


# PettingZoo lets only its own games off these remarks on observations with an action mask.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("players, children", [(2, False), (3, True), (4, False)])
def test_pettingzoo_accepts_it(players, children):
    api_test(labyrinth.env(players, children=children), num_cycles=300)
    seed_test(lambda: labyrinth.env(players, children=children), num_cycles=100)


def test_the_mask_is_exactly_the_legal_moves_and_the_winner_is_rewarded():
    env = labyrinth.env(3, children=True)
    env.reset(seed=7)
    assert str(env.game) == str(labyrinth.Game(3, 7, children=True))
    rewards = {}
    for agent in env.agent_iter():
        observation, reward, ended, cut_short, _ = env.last()
        assert not cut_short
        if ended:
            rewards[agent] = reward
            assert not observation["action_mask"].any()
            env.step(None)
            continue
        actions = {env.move_of(each): each for each in np.flatnonzero(observation["action_mask"])}
        assert sorted(actions) == sorted(env.game.view().moves)
        with pytest.raises(InputError):
            env.step(observation["action_mask"].argmin())
        env.step(actions[str(labyrinth.advise(env.game, "greedy").turn)])
    assert rewards.pop(f"player_{env.game.winner}") == 1
    assert list(rewards.values()) == [-0.5, -0.5]


def test_an_observation_shows_ones_own_goal_and_nothing_of_a_rivals():
    env = labyrinth.env()
    env.reset(seed=1)
    before = [env.observe(agent)["observation"] for agent in env.agents]
    assert [tuple(at + 1) for at in np.argwhere(before[0][:, :, 8])] == env.game.view(0).goals
    fields = str(env.game).split()
    players, _, hand = fields[4].rpartition(":")
    fields[4] = f"{players}:{hand[::-1]}"
    env.game = labyrinth.Game.parse(" ".join(fields))
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert np.array_equal(before[0], after[0]) and not np.array_equal(before[1], after[1])


def test_a_long_game_is_cut_short():
    env = labyrinth.env(max_rounds=1)
    env.reset(seed=1)
    for _ in env.possible_agents:
        env.step(env.last()[0]["action_mask"].argmax())
    assert all(env.truncations.values()) and not any(env.terminations.values())
