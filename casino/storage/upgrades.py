"""The one chain that brings old JSON up to today's format: a save, a stored round or a backup."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal

from casino.engine.refusal import Refusal

VERSION = 2

Json = dict[str, Any]
Kind = Literal["save", "round"]


class NewerSave(Refusal):
    """Written by a later release, and so not ours to read or replace."""


def version_of(data: object) -> int:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise Refusal("It has no version number, so it is not one of ours.")
    if version > VERSION:
        raise NewerSave("It was made by a newer version of the casino.")
    return version


def upgraded(kind: Kind, data: Any) -> Json:
    """Today's fields, without the version. Each `format_N` module takes data out of format N."""
    if kind == "round" and isinstance(data, dict):
        data = {"version": 1, **data}  # Format 1 did not number its rounds.
    first = version_of(data)
    fields = {name: value for name, value in data.items() if name != "version"}
    for version in range(first, VERSION):
        steps: dict[Kind, Callable[[Json], Json]]
        steps = import_module(f"casino.storage.format_{version}").STEPS
        fields = steps[kind](fields)
    return fields


def numbered(fields: Json) -> Json:
    return {"version": VERSION, **fields}
