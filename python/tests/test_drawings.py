"""What a notebook shows."""

from xml.etree import ElementTree

import kibitzer
from kibitzer import jenga
from kibitzer.labyrinth import Game


def labels(drawn):
    svg = ElementTree.fromstring(drawn._repr_svg_())
    return [text.text for text in svg.findall("{*}text")]


def test_a_game_is_drawn_as_the_seat_to_move_sees_it():
    game = Game(3, 1)
    game.play("7,2:NS:3,7")
    assert game._repr_svg_() == game.view(1)._repr_svg_() != game.view(0)._repr_svg_()
    assert game.picture() == game.view(1).picture() != game.view(0).picture()
    assert {*game.view().treasures, "goal of seat 1", "no push at 1,2"} <= set(labels(game))


def test_a_tower_is_drawn_with_its_blocks_and_its_verdict():
    drawn = labels(jenga.analyze(tower="ABC/AC/B/ABC"))
    assert [text for text in drawn if text in "ABC"] == list("ABCACBABC")
    assert "The tower stands." in drawn
    assert "The tower falls." in labels(jenga.analyze(kibitzer.sample("jenga")))
