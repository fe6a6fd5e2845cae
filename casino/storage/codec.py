"""Dataclasses to JSON and back. Coming back, every value is checked against its annotation."""

import json
import re
from dataclasses import fields, is_dataclass
from itertools import accumulate
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from casino.engine.wording import quoted

T = TypeVar("T")

LARGEST_FILE = 5_000_000
DEEPEST = 20
LARGEST_NUMBER = 10**15

Count = Annotated[int, 0]  # The annotation is the lowest value allowed.
Cost = Annotated[float, 0]

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_KINDS = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ValueError(f"It is larger than the limit of {LARGEST_FILE // 10**6} MB.")


def encode(value: object) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"))


def parse(text: str) -> Any:
    check_size(len(text))
    # Measured first, because deep recursion can take the whole interpreter down in a browser.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise ValueError(f"It is nested deeper than the limit of {DEEPEST} levels.")
    try:
        return json.loads(text)
    except ValueError:
        raise ValueError("It is cut short, or is not JSON.") from None


def build(kind: type[T], data: object, name: str = "the file") -> T:
    """A `kind` from parsed JSON, or a ValueError that names the value at fault."""
    return cast(T, _build(kind, data, name))


def decode(kind: type[T], text: str) -> T:
    return build(kind, parse(text))


def _build(kind: Any, data: Any, name: str) -> Any:
    if kind in _KINDS:
        return _plain(kind, data, name)
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        _expect(_build(args[0], data, name) >= args[1], name, f"at least {args[1]}")
        return data
    if origin is Literal:
        _expect(data in args, name, f"one of {', '.join(map(str, args))}")
        return args[args.index(data)]
    if origin is list:
        _expect(isinstance(data, list), name, "a list")
        return [_build(args[0], item, name) for item in data]
    _expect(isinstance(data, dict), name, "a group of named values")
    if origin is dict:
        return {key: _build(args[1], item, name) for key, item in data.items()}
    return _record(kind, data)


def _plain(kind: type, data: Any, name: str) -> Any:
    _expect(type(data) is kind or (kind is float and type(data) is int), name, _KINDS[kind])
    if kind is str and not data.isascii():
        _expect(not any("\ud800" <= c <= "\udfff" for c in data), name, "whole characters")
    if kind in (int, float):
        _expect(abs(data) <= LARGEST_NUMBER, name, "a number of ordinary size")
    return data


def _record(kind: Any, data: dict[str, Any]) -> Any:
    assert isinstance(kind, type) and is_dataclass(kind)
    wanted = {field.name: field.type for field in fields(kind)}
    for name in sorted(wanted.keys() ^ data.keys()):
        raise ValueError(
            f"{quoted(name)} {'is missing' if name in wanted else 'has no place here'}."
        )
    return kind(**{name: _build(wanted[name], data[name], quoted(name)) for name in wanted})


def _expect(holds: bool, name: str, what: str) -> None:
    if not holds:
        raise ValueError(f"The value of {name} should be {what}.")
