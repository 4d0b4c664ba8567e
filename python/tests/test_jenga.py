import json
from fractions import Fraction

import kibitzer
import pytest
from kibitzer import InputError, jenga


def test_the_first_player_wins_as_zwick_proved():
    for n in range(2, 20):
        assert jenga.analyze(levels=n).win == (n == 2 or n % 3 != 0)


def test_the_table_carries_exactly_the_towers_weight():
    forces = jenga.analyze(tower="ABC/AB/AC/ABC/ABC/A").certificate.forces
    assert all(isinstance(each.force, Fraction) for each in forces)
    assert sum(each.force for each in forces if each.on is None) == 14


def test_a_game_has_every_key_of_the_command(command):
    text = kibitzer.sample("jenga")
    analysis = jenga.analyze(text)
    assert list(vars(analysis)) == list(json.loads(command("jenga analyze --json", text)))
    assert (analysis.collapse.block, analysis.collapse.joint.margin) == ("17A", Fraction(-1, 2))
    assert analysis.blunders[0].better.from_ == "1B"


@pytest.mark.parametrize(
    "arguments, flags",
    [
        ({"tower": "ABC/AB/ABC/ABC/A"}, ""),
        ({"tower": "ABC/AB/ABC/ABC/A", "house_rule": True}, "--house-rule"),
        ({"tower": "C/ABC/A", "width": 5}, "--width 5"),
    ],
)
def test_a_picture_is_the_commands(command, arguments, flags):
    picture = jenga.analyze(**arguments).picture()
    shown = command(f"jenga analyze --tower {arguments['tower']} {flags}", "")
    assert "centre of gravity" in picture
    assert "".join(line.rstrip() + "\n" for line in shown.splitlines()).startswith(picture)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"levels": 3, "tower": "ABC"}, "not both"),
        ({"levels": 10**9}, "limit"),
        ({"width": 259}, "width"),
        ({"game": "1\n40A 19A\n"}, "line 2, column 1"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(InputError, match=cause):
        jenga.analyze(**arguments)
