"""A game keeps its history, and so gets the command's answer."""

import json
import pickle

import kibitzer
import pytest
from kibitzer import labyrinth
from kibitzer.labyrinth import Game

LINK = "#v=1&game=labyrinth&start=boxed/2/1"
CARDS = "63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a"


def test_advice_is_the_commands(command):
    game = Game(2, 1)
    game.play("7,2:NS:3,7")
    advised = json.loads(command("labyrinth advise --json", f"{LINK}&moves=7,2:NS:3,7"))["move"]
    assert str(labyrinth.advise(str(game)).turn) != advised, "here the history matters"
    for same in game, game.copy(), pickle.loads(pickle.dumps(game)), eval(repr(game)):
        assert str(labyrinth.advise(same).turn) == advised
        assert [turn.move for turn in same.view().turns] == ["7,2:NS:3,7"]


@pytest.mark.parametrize(
    ("start", "moves", "remaining"),
    [
        ("boxed/2/1/face-up", ["7,2:NS:3,7"], [12, 12]),
        (f"v1 standard:4 {CARDS} ? 63:?:@47?/35 1 16", [], [3, 4]),
        (f"v1 standard {CARDS} ? 63::@47?/35 1 16", ["found:2"], [12, 11]),
    ],
)
def test_other_rules_short_deals_and_missed_finds_are_kept(command, start, moves, remaining):
    saved = json.dumps({"game": "labyrinth", "start": start, "moves": moves})
    advised = json.loads(command("labyrinth advise --json", saved))["move"]
    game = Game.parse(saved)
    for same in game, pickle.loads(pickle.dumps(game)):
        for seen in same, same.view():
            assert str(labyrinth.advise(seen).turn) == advised
        assert [each.remaining for each in Game.sample(same.view(), 1).view().players] == remaining


def test_a_pickled_environment_keeps_its_turns():
    env = labyrinth.env(3, children=True)
    env.step(int(env.observe("player_0")["action_mask"].argmax()))
    assert env.game.view().turns
    assert pickle.loads(pickle.dumps(env)).game.view() == env.game.view()


def test_play_goes_on_from_the_ply_and_keeps_a_real_tables_steps():
    start = f"v1 standard {CARDS} ? 63::@54?/35 1 16"
    moves = ["1,4:EW:6,4", "goal:1:5,1", "2,1:NES:3,5"]
    game = Game.parse(json.dumps({"game": "labyrinth", "start": start, "moves": moves, "ply": 2}))
    game.play("6,1:NES:3,5")
    again = pickle.loads(pickle.dumps(game))
    assert (str(again), again.view()) == (str(game), game.view())
    assert again.view().goals == [(5, 1)]


@pytest.mark.parametrize("read", [Game.parse, labyrinth.plan, labyrinth.advise])
def test_an_unknown_key_draws_a_warning(read):
    with pytest.warns(kibitzer.InputWarning, match="the key `move`") as caught:
        read(f"{LINK}&move=7,2:EW:4,7")
    assert caught[0].filename == __file__
