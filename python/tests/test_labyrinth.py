import copy
import json
import pickle

import pytest
from kibitzer import InputError, InputWarning, labyrinth
from kibitzer.labyrinth import Game

OPENING = "7,2:EW:4,7 6,1:ES:4,5 1,4:EW:7,6 1,6:ES:4,6 1,2:NE:1,3 7,6:EW:1,6 7,4:SW:1,4 4,1:EW:1,5"


def nearest(view):
    def distance(move):
        row, column = map(int, move.rsplit(":", 1)[1].split(","))
        return min((abs(row - g[0]) + abs(column - g[1]) for g in view.goals if g), default=0)

    return min(view.moves, key=distance)


def test_a_plan_is_the_commands(command):
    board = labyrinth.puzzle(3, 9, seed=2)
    (plan,) = labyrinth.plan(board)
    turns = json.loads(command("labyrinth plan --json", board))["turns"]
    assert json.loads(json.dumps([vars(turn) for turn in plan.turns])) == turns
    assert labyrinth.plan(board, max_turns=2) == [labyrinth.Plan(None, 2)]


def test_a_games_plan_and_advice_respect_its_last_push():
    game = Game(2, seed=1)
    for move in OPENING.split():
        game.play(move)
    assert len(labyrinth.plan(game)[0].turns) == 2
    assert len(labyrinth.plan(game, allow_undo=True)[0].turns) == 1
    assert str(labyrinth.advise(game).turn) in game.view().moves


def test_a_game_is_played_to_its_end_and_copies_stay_apart():
    game = Game(3, seed=4, children=True)
    kept = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), eval(repr(game))]
    start = str(game)
    with pytest.raises(InputError):
        game.play("1,1:NS:1,1")
    assert str(game) == start and game.view(1).moves == []
    while game.winner is None:
        game.play(str(labyrinth.advise(game, "greedy").turn))
    assert game.view().players[game.winner].remaining == 0
    assert {str(each) for each in kept} == {start}


def test_a_picture_marks_only_the_goal_of_the_seat_to_move():
    game = Game(2, seed=1)
    for move in OPENING.split():
        rows = game.picture().splitlines()[2:9]
        marks = [(r, c) for r in range(1, 8) for c in range(1, 8) if rows[r - 1][3 * c + 1] in "T*"]
        assert marks == [goal for goal in game.view().goals if goal]
        game.play(move)


def test_a_match_is_the_commands(command):
    tally = labyrinth.match(["greedy", "random"], games=6, seed=3)
    expected = json.loads(command("labyrinth match greedy random --games 6 --seed 3 --json"))
    assert json.loads(json.dumps(tally, default=vars)) == expected


def test_a_function_plays():
    tally = labyrinth.match(["strong", nearest], games=4, seed=1)
    assert (tally.wins, tally.forfeits, tally.bots) == ([4, 0], [0, 0], ["strong", "nearest"])


@pytest.mark.parametrize("move", [None, "", "1,1:NS:1,1", 7])
def test_an_illegal_move_forfeits_with_its_cause(move):
    with pytest.warns(InputWarning, match="bot 2 forfeits game 1: its move"):
        tally = labyrinth.match(["random", lambda view: move], games=4, seed=1)
    assert (tally.wins, tally.forfeits) == ([4, 0], [0, 4])


def test_a_functions_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        labyrinth.match(["random", lambda view: 1 / 0], games=10**6)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: labyrinth.match(["strong"]), "players"),
        (lambda: labyrinth.match(["strong", "wise"]), "greedy, strong, master"),
        (lambda: labyrinth.match(["strong", "strong"], games=0), "limit"),
        (lambda: labyrinth.plan("1 1 7 seven"), "line 1, column 7"),
        (lambda: labyrinth.plan(Game(), time_limit=float("nan")), "seconds"),
        (lambda: labyrinth.plan(Game(), last_push=(1, 1)), "1,1"),
        (lambda: labyrinth.puzzle(2, size=8), "odd"),
        (lambda: labyrinth.advise(labyrinth.puzzle(1)), "plan"),
        (lambda: Game(5), "players"),
        (lambda: Game().view(2), "seats"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
