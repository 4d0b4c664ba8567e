"""What bad or doubtful input raises."""


class _Placed:
    """A cause, with its line and column from 1 where the input is a text."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        self.args = (cause, line, column)
        self.cause = cause
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = "" if self.line is None else f"line {self.line}, column {self.column}: "
        return place + self.cause


class InputError(_Placed, ValueError):
    """Input that is wrong, ambiguous or past a limit. It has `cause`, `line` and `column`."""

    __module__ = "kibitzer"


class InputWarning(_Placed, UserWarning):
    """Input that was answered, but could be read another way or breaks the game's rules."""

    __module__ = "kibitzer"
