"""What a searching bot is given: moves, whole games that fit a view, and advice on a view."""

import dataclasses
import json
import pickle
import runpy
from pathlib import Path

import pytest
from kibitzer import InputError, labyrinth
from kibitzer.labyrinth import Game

EXAMPLE = Path(__file__).parents[2] / "examples/sampling_bot.py"


def played(turns, players=2, children=False):
    game = Game(players, 1, children=children)
    for _ in range(turns):
        game.play(labyrinth.advise(game, "greedy").turn)
    return game


@pytest.mark.parametrize("players, children", [(2, False), (4, True)])
def test_the_moves_are_the_views_and_goal_moves_are_those_that_arrive(players, children):
    game = Game(players, 2, children=children)
    while game.winner is None:
        assert game.moves() == game.view().moves
        tried = {move: game.copy() for move in game.moves()}
        arriving = [move for move, it in tried.items() if it.play(move) or it.winner is not None]
        assert game.goal_moves() == arriving
        game.play(labyrinth.advise(game, "greedy").turn)
    assert game.moves() == []


@pytest.mark.parametrize("players, children", [(2, False), (3, True)])
def test_a_sample_fits_the_view_and_can_be_played_out(players, children):
    game = played(7, players, children)
    for seat in range(players):
        view = game.view(seat)
        guesses = [Game.sample(view, seed) for seed in (1, 1, 2)]
        assert [guess.view(seat) for guess in guesses] == [view] * 3
        assert str(guesses[0]) == str(guesses[1]) != str(guesses[2])
    guess = Game.sample(view)
    while guess.winner is None:
        guess.play(labyrinth.advise(guess, "greedy").turn)
    assert str(Game.parse(guess.link())) == str(guess)


def test_a_view_holds_nothing_that_is_hidden():
    game = played(6)
    twin = Game.sample(game.view(), 5)
    assert str(twin) != str(game)
    view, same = game.view(), twin.view()
    assert pickle.dumps(view) == pickle.dumps(same)
    assert str(Game.sample(view, 1)) == str(Game.sample(same, 1))
    assert view._repr_svg_() == same._repr_svg_()


def test_only_a_view_is_sampled():
    with pytest.raises(TypeError, match="game.view"):
        Game.sample(Game())


def test_a_view_brings_its_history_to_advice_even_from_a_pickle():
    game = Game(2, 1)
    game.play("7,2:NS:3,7")
    view, advice = game.view(), labyrinth.advise(game)
    assert labyrinth.advise(view) == labyrinth.advise(pickle.loads(pickle.dumps(view))) == advice
    assert labyrinth.advise(dataclasses.replace(view)) == labyrinth.advise(view.position) != advice


def test_a_waiting_seat_gets_its_own_plan_and_no_advice():
    game = played(1)
    (plan,) = labyrinth.plan(game.view(0))
    assert plan.turns[0].path[0] != labyrinth.plan(game.view(1))[0].turns[0].path[0]
    assert labyrinth.plan(game.view(1)) == labyrinth.plan(game)
    with pytest.raises(InputError, match="turn"):
        labyrinth.advise(game.view(0))


def test_advice_has_the_commands_keys(command):
    game = played(3)
    expected = json.loads(command("labyrinth advise --bot strong --json", game.link()))
    assert json.loads(json.dumps(labyrinth.advise(game, "strong"), default=vars)) == expected


def test_a_view_in_a_match_has_the_whole_history(tmp_path):
    record = tmp_path / "game.jsonl"
    labyrinth.match([lambda view: labyrinth.advise(view).turn, "greedy"], 1, seed=1, record=record)
    saved = json.loads(record.read_text())
    game = Game.parse(saved["start"])
    for move in saved["moves"]:
        assert game.to_move == 1 or labyrinth.advise(game).move == move
        game.play(move)
    assert game.winner == 0


def test_the_example_is_short_and_beats_greedy():
    assert len(EXAMPLE.read_text().splitlines()) <= 60
    sampler = runpy.run_path(str(EXAMPLE))["sampler"]
    tally = labyrinth.match([sampler, "greedy"], games=10, seed=1)
    assert tally.wins[0] >= 8 and tally.forfeits == [0, 0]
