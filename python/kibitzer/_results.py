"""Turns the library's JSON into the result classes, going by their annotations."""

import dataclasses
import json
import reprlib
from collections.abc import Callable, Hashable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

R = TypeVar("R")


def _whole(digits: str) -> int:
    """`int` refuses over 4,300 digits, and `Decimal` does not."""
    return int(digits) if len(digits) < 600 else int(Decimal(digits))


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        text = str(Decimal(x))
        return text if len(text) <= 40 else f"{text[:18]}...{text[-18:]}"

    def repr_instance(self, x: object, level: int) -> str:
        return repr(x)


_BRIEF = _Brief()
_BRIEF.maxlist, _BRIEF.maxstring = 4, 200


class Result:
    """A result's attributes are the command's JSON keys. The key `from` is spelt `from_`."""

    def __init_subclass__(cls) -> None:
        # `move.from` cannot be written, but `getattr(move, "from")` can.
        if "from_" in cls.__annotations__:
            setattr(cls, "from", property(lambda move: move.from_))

    def __repr__(self) -> str:
        shown = (f"{name}={_BRIEF.repr(value)}" for name, value in vars(self).items())
        return f"{type(self).__name__}({', '.join(shown)})"


def load(kind: type[R], text: str, **more: object) -> R:
    """`more` are keys that the caller adds to those of the text."""
    build = _builder(cast(Hashable, kind))
    return cast(R, build(json.loads(text, parse_int=_whole) | more))


@cache
def _builder(kind: Any) -> Callable[[Any], Any]:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        (present,) = (_builder(each) for each in inner if each is not NoneType)
        return lambda value: None if value is None else present(value)
    if origin is list:
        item = _builder(inner[0])
        return list if item is _same else lambda values: [item(value) for value in values]
    if origin is dict:
        entry = _builder(inner[1])
        return lambda values: {key: entry(value) for key, value in values.items()}
    if origin is tuple:
        return tuple
    if kind is Fraction:
        return lambda text: Fraction(*map(_whole, str(text).split("/")))
    if not dataclasses.is_dataclass(kind):
        return _same
    fields = [(name.rstrip("_"), _builder(hint)) for name, hint in get_type_hints(kind).items()]
    assert isinstance(kind, type)
    return lambda value: kind(*(build(value.get(key)) for key, build in fields))


def _same(value: object) -> object:
    return value
