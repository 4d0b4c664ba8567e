import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from kibitzer import InputError, labyrinth


def first_move(view):
    return view.moves[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponents", [["strong"], ["greedy", first_move, "random"]])
def test_gymnasium_accepts_it(opponents):
    check_env(labyrinth.gym_env(opponents))


@pytest.mark.parametrize(
    "learner, opponents, reward",
    [("greedy", ["random"], 1), ("random", ["greedy", "greedy"], -0.5)],
)
def test_a_game_is_played_to_its_reward(learner, opponents, reward):
    env = labyrinth.gym_env(opponents)
    _, info = env.reset(seed=3)
    rewards, ended = [], False
    while not ended:
        assert env.game.to_move == env.seat
        legal = sorted(map(env.action_of, env.game.moves()))
        assert np.flatnonzero(env.action_masks()).tolist() == legal
        assert np.array_equal(info["action_mask"], env.action_masks())
        _, gain, ended, cut_short, info = env.step(
            env.action_of(labyrinth.advise(env.game, learner).turn)
        )
        rewards.append(gain)
        assert not cut_short
    assert rewards[-1] == reward and not any(rewards[:-1])
    with pytest.raises(InputError, match="reset"):
        env.step(0)


def test_the_learner_gets_every_seat():
    env, seats = labyrinth.gym_env(["random"] * 3), set()
    for seed in range(30):
        env.reset(seed=seed)
        seats.add(env.seat)
    assert seats == {0, 1, 2, 3}


def test_an_illegal_action_forfeits_and_a_long_game_is_cut_short():
    env = labyrinth.gym_env(["random"], max_rounds=2)
    env.reset(seed=1)
    assert [env.step(env.action_masks().argmax())[3] for _ in range(2)] == [False, True]
    env.reset(seed=1)
    _, reward, ended, _, info = env.step(env.action_masks().argmin())
    assert (reward, ended) == (-1, True) and info["forfeit"]


def test_it_runs_in_a_vector():
    envs = gymnasium.vector.SyncVectorEnv([lambda: labyrinth.gym_env(["greedy"])] * 2)
    _, info = envs.reset(seed=1)
    planes, _, ended, _, _ = envs.step(info["action_mask"].argmax(axis=1))
    assert planes.shape == (2, 7, 7, 21) and not ended.any()


@pytest.mark.parametrize("make", [labyrinth.env, labyrinth.gym_env])
def test_both_environments_name_actions_draw_and_refuse(make):
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    moves = env.game.moves()
    assert [env.move_of(env.action_of(move)) for move in moves] == moves
    with pytest.raises(InputError):
        env.action_of("1,1:NS:1,1")
    before = env.render()
    env.step(env.action_of(moves[0]))
    assert (before.shape, before.dtype) == ((384, 512, 3), np.uint8)
    assert not np.array_equal(before, env.render())
    for wrong in {"max_rounds": -1}, {"max_rounds": 0}, {"render_mode": "oil"}:
        with pytest.raises(InputError, match=next(iter(wrong))):
            make(**wrong)


@pytest.mark.parametrize("opponents", [[], ["random"] * 4, ["wise"]])
def test_wrong_opponents_are_refused_at_once(opponents):
    with pytest.raises(InputError):
        labyrinth.gym_env(opponents)
