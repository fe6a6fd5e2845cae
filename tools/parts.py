"""Divides the package into the parts that the page fetches: `core`, one for each game, and `rooms`.

A table needs only `core` and its game's part, which hold all that their code names in any import.
"""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from casino.contracts.game import Game
from casino.games.catalogue import GAMES
from tools import ROOT

CORE = ("casino.browser.main", "casino.storage.format_1")
LATER = (
    "casino.simulator",
    *(f"casino.rooms.{room}" for room in ("calculator", "daily", "lab", "learn", "tour", "trip")),
    *("casino.rooms.record.screen", "casino.rooms.record.scores."),
)
FOR_THE_ROOMS = {*vars(Game)} - {"coach", "fast", "view"}  # What else a game may provide.


def module_at(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_at(path.relative_to(ROOT)): path for path in (ROOT / "casino").rglob("*.py")}


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """What may be modules: `from a import b` gives `a` and `a.b`."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(MODULES[module].read_text("utf-8"))


def _asked_for(module: str) -> bool:
    """Whatever imports one of these has its part fetched first, as a worker does for a job."""
    return f"{module}.".startswith(LATER) or "numpy" in imports_in(_tree(module).body)


def _at_a_table(node: ast.AST, declares_game: bool) -> Iterator[ast.AST]:
    """Like `ast.walk`, but without type-only imports or the parts of a game that rooms ask for."""
    typing = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    later = declares_game and isinstance(node, ast.FunctionDef) and node.name in FOR_THE_ROOMS
    if not (typing or later):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _at_a_table(child, declares_game)


def reached_from(roots: Iterable[str]) -> set[str]:
    found, waiting = set(), list(roots)
    while waiting:
        module = waiting.pop()
        if module in MODULES and module not in found and not _asked_for(module):
            found.add(module)
            nodes = _at_a_table(_tree(module), module.endswith(".game"))
            waiting += [module.rpartition(".")[0], *imports_in(nodes)]
    return found


@cache
def parts() -> dict[str, set[str]]:
    """The modules of each."""
    core, games = reached_from(CORE), {}
    for game in GAMES:
        folder = f"casino.games.{game}"
        needed = reached_from([f"{folder}.game"])
        games[game] = {module for module in needed if f"{module}.".startswith(f"{folder}.")}
        core |= needed - games[game]
    return {"core": core, **games, "rooms": set(MODULES) - core.union(*games.values())}
