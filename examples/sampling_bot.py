"""A Labyrinth bot that guesses the hidden cards, and tries each move against a few replies.

python3 examples/sampling_bot.py plays it against `greedy`. docs/python.md explains the calls.
"""

import random

from kibitzer import labyrinth
from kibitzer.labyrinth import Game, View


def outcome(guess: Game, move: str, dice: random.Random) -> float:
    """Plays `move` and one round of replies: a point for a goal in reach, less for the rivals'."""
    game, me, score = guess.copy(), guess.to_move, 0.0
    game.play(move)
    while game.winner is None and game.to_move != me:
        finds = game.goal_moves()
        score -= 0.5 * bool(finds)
        game.play(dice.choice(finds or game.moves()))
    if game.winner is not None:
        return 10 if game.winner == me else -10
    return score + bool(game.goal_moves())


def sampler(view: View) -> str:
    """Tries every move in one guessed game, then the better half in twice as many, and so on."""
    dice = random.Random(view.position)
    # The player's own goal is known, so every guess agrees on the moves that reach it.
    scores = dict.fromkeys(Game.sample(view, 0).goal_moves() or view.moves, 0.0)
    moves, tries = list(scores), 1
    dice.shuffle(moves)
    while len(moves) > 1:
        for _ in range(tries):
            guess = Game.sample(view, dice.getrandbits(64))
            for move in moves:
                scores[move] += outcome(guess, move, dice)
        moves = sorted(moves, key=scores.__getitem__, reverse=True)[: len(moves) // 2]
        tries = min(2 * tries, 8)
    return moves[0]


if __name__ == "__main__":
    tally = labyrinth.match([sampler, "greedy"], games=200, seed=1)
    print(f"sampler {tally.wins[0]}, greedy {tally.wins[1]}")
