"""A match keeps its finished games, and a review reads them."""

import json
import sys

import pytest
from kibitzer import InputError, labyrinth


@pytest.fixture
def record(tmp_path):
    return tmp_path / "games.jsonl"


def test_the_record_is_the_commands(command, record):
    labyrinth.match(["greedy", "random", "greedy"], 6, seed=3, record=record)
    line = "labyrinth match greedy random greedy --games 6 --seed 3 --record -"
    assert record.read_text() == command(line)
    winners = [json.loads(game)["winner"] for game in record.read_text().splitlines()]
    for source in record, str(record), record.read_text(), record.read_bytes():
        assert [game.winner for game in labyrinth.read_record(source)] == winners
    assert list(record.parent.iterdir()) == [record]


def test_a_review_is_the_commands(command, record):
    labyrinth.match(["greedy", "greedy"], 1, seed=1, children=True, record=record)
    review = labyrinth.review(record)
    expected = json.loads(command("labyrinth review --json", record.read_text()))
    assert json.loads(json.dumps(review, default=vars)) == expected
    (game,) = labyrinth.read_record(record)
    assert labyrinth.review(game) == labyrinth.review(game.link()) == review


def test_a_review_is_of_one_game(record):
    labyrinth.match(["greedy", "greedy"], 2, seed=1, record=record)
    with pytest.raises(InputError, match="read_record"):
        labyrinth.review(record)


def test_ctrl_c_keeps_the_tally_and_the_finished_games(record):
    seats = []

    def bot(view):
        seats.append(view.seat)
        if seats[-2:] == [1, 0]:  # The third game has begun.
            raise KeyboardInterrupt
        return labyrinth.advise(view, "greedy").turn

    with pytest.raises(KeyboardInterrupt) as caught:
        labyrinth.match([bot, "random"], seed=1, record=record)
    assert (caught.value.tally.wins, caught.value.tally.interrupted) == ([2, 0], True)
    assert len(record.read_text().splitlines()) == 2


def test_an_old_record_outlasts_a_match_with_no_finished_game(record):
    record.write_text("old")
    with pytest.raises(ZeroDivisionError):
        labyrinth.match([lambda view: 1 / 0, "random"], record=record)
    with pytest.raises(InputError):
        labyrinth.match(["wise", "random"], record=record)
    assert [file.read_text() for file in record.parent.iterdir()] == ["old"]


def test_a_record_that_cannot_be_made_is_refused_before_any_play(record):
    with pytest.raises(FileNotFoundError, match="games.jsonl"):
        labyrinth.match([pytest.fail, "random"], record=record / "games.jsonl")
    with pytest.raises(PermissionError if sys.platform == "win32" else IsADirectoryError):
        labyrinth.match([pytest.fail, "random"], record=record.parent)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_does_not_cost_the_tally():
    with pytest.warns(RuntimeWarning, match="cannot write /dev/full"):
        assert labyrinth.match(["greedy", "random"], 2, record="/dev/full").wins == [2, 0]


def test_a_match_says_when_it_is_uneven_and_what_it_has_decided():
    with pytest.warns(UserWarning, match="a multiple of 6"):
        labyrinth.match(["greedy"] * 3, 4)
    tally = labyrinth.match(["random", "greedy"], seed=1, until_decided=True, margin=200)
    assert tally.decision == "second-better" and tally.games < 100
