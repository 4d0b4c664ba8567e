"""What commit 1a31598 pickled keeps opening."""

import pickle
from pathlib import Path

import kibitzer
from kibitzer import labyrinth

PICKLE = Path(__file__).parents[2] / "tests/released/1a31598/objects.pickle"


def test_old_pickles_open_whole():
    old = pickle.loads(PICKLE.read_bytes())
    game = labyrinth.Game(2, 1)
    game.play("7,2:NS:3,7")
    assert str(old["game"]) == str(game)
    assert str(old["real"]).endswith(" 64:X:G?/35:E:? 1 21")
    assert old["view"] == game.view()
    assert [old["plan"]] == labyrinth.plan(game)
    assert str(old["advice"].turn) == "1,6:SW:7,6"
    assert old["tally"].wins == [2, 0]
    assert old["wythoff"] == kibitzer.wythoff.analyze([(4, 39), (3, 5)])
    assert old["jenga"] == kibitzer.jenga.analyze(levels=4)
    assert (old["error"].line, old["error"].column) == (3, 3)

    env = old["env"]
    env.step(int(env.observe("player_1")["action_mask"].argmax()))
    assert env.agent_selection == "player_0"
