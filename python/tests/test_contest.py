import json
import pickle

import kibitzer
import pytest
from kibitzer import InputError, InputWarning

ANSWERS = {
    "labyrinth": "You can win in one move.\nBad luck!\n",
    "wythoff": "L L W L L W W L W W L W W L\n",
    "jenga": "The tower collapses after removing 17A\n",
}


@pytest.mark.parametrize("game", ANSWERS)
def test_samples(game):
    text = kibitzer.sample(game)
    assert kibitzer.solve(text) == kibitzer.solve(text.encode("utf-16"), game) == ANSWERS[game]
    assert kibitzer.check(text, ANSWERS[game]).wrong == []


@pytest.mark.parametrize("game", ANSWERS)
def test_the_command_agrees(game, command):
    text = kibitzer.generate(game, 5, count=20)
    assert text == command(f"generate --game {game} --seed 5 --count 20")
    assert kibitzer.validate(text, game) == []
    assert kibitzer.solve(text) == command("solve", text)
    assert kibitzer.explain(text) == [
        json.loads(line) for line in command("solve --json", text).splitlines()
    ]


def test_variants(command):
    text = kibitzer.generate("wythoff", 1, boards=2, max=30, rule="maharaja")
    assert text == command("generate --game wythoff --seed 1 --boards 2 --max 30 --rule maharaja")
    assert kibitzer.solve(text, rule="maharaja") == command("solve --rule maharaja", text)
    assert kibitzer.validate(text, "wythoff", boards=2, max=30) == []
    assert kibitzer.validate(text, "wythoff")[0].line == 2


def test_check_names_what_differs():
    checked = kibitzer.check("3\n3 5\n4 4\n1 2\n", "L L")
    assert [(each.case, each.expected, each.got) for each in checked.wrong] == [
        (2, "W", "L"),
        (3, "L", None),
    ]
    assert checked.reason["case"] == 2
    assert kibitzer.solve("3\n3 5\n4 4\n1 2\n", case=2) == "W\n"


def test_an_error_has_its_place_and_survives_pickling():
    with pytest.raises(ValueError) as raised:
        kibitzer.solve("2\n1 2\n3 -4\n")
    for error in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert isinstance(error, InputError)
        assert (error.line, error.column) == (3, 3)
        assert str(error) == f"line 3, column 3: {error.cause}"
        assert "negative" in error.cause


def test_a_doubt_is_a_warning_at_the_callers_line_or_an_error_if_strict():
    with pytest.warns(InputWarning, match="line 2, column 1") as caught:
        assert kibitzer.solve("1\n18A 19A\n") == "The tower never collapses\n"
    assert caught[0].filename == __file__
    with pytest.raises(InputError, match="breaks the rule"):
        kibitzer.solve("1\n18A 19A\n", strict=True)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: kibitzer.solve(""), "empty"),
        (lambda: kibitzer.solve("0"), "with game="),
        (lambda: kibitzer.solve("1 \ud800"), "surrogate"),
        (lambda: kibitzer.solve("0", "chess"), "labyrinth, wythoff or jenga"),
        (lambda: kibitzer.generate("jenga", -1), "from 0"),
        (lambda: kibitzer.generate("jenga", 1, size=9), "not for jenga"),
        (lambda: kibitzer.generate("wythoff", 1, count=10**12), "limit"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
