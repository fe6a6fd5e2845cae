"""From format 1 to format 2. What it knows of tables and moves is frozen: it reads no rules."""

import re
from dataclasses import dataclass
from typing import Any

from casino.engine.money import DOLLAR, Count
from casino.engine.refusal import Refusal
from casino.storage.codec import build
from casino.storage.upgrades import Json

LONGEST_DEAL = 52  # Format 1 did not say how far a round had gone into its shoe.
MENUS = ("table", "hands", "machine", "flash_speed", "flash_size")


@dataclass
class Table1:
    id: str
    options: dict[str, str]
    order: str
    burned: Count
    start: Count
    memory: dict[str, int]
    moves: list[str]
    funds: list[Count]  # The balance before each move.
    marked: list[str]


@dataclass
class Position1:
    table: str
    options: dict[str, str]
    memory: dict[str, int]
    pieces: str
    moves: list[str]
    balance: Count
    discards: str


@dataclass
class Ungraded1:
    number: Count
    bet: Count
    positions: list[Position1]
    moves: list[str]


def _renamed(data: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in data.items()}


def _at(data: Any, kind: Any, *path: str) -> Any:
    for name in path:
        if not isinstance(data, dict) or name not in data:
            raise Refusal(f"“{name}” is missing.")
        data = data[name]
    if kind is dict and not isinstance(data, dict):
        raise Refusal(f"The value of “{path[-1]}” should be a group of named values.")
    return data if kind is dict else build(kind, data, f"“{path[-1]}”")


def _decision(position: Position1, move: str) -> Json:
    return {"position": _renamed(vars(position), options="settings"), "move": move}


def _stakes(table: Table1) -> dict[str, int]:
    """What the moves put on the table, if the round still waits."""
    bet, *plays = table.moves or [""]
    found = re.findall(r"(?:^bet|,) (\d{1,9})(?: on ([a-z-]+))?", bet, re.ASCII)
    stakes = {spot or "main": int(amount) * DOLLAR for amount, spot in found}
    if main := stakes.get("main"):
        stakes["main"] += main * sum(move in ("double", "split") for move in plays)
        if "insure" in plays:
            stakes["insurance"] = main // 2
    return stakes


def _table(table: Table1, stakes: dict[str, int], counting: bool) -> Json:
    if len(table.moves) != len(table.funds):
        raise Refusal(f"The round at {table.id} is incomplete.")
    order = table.order.split()
    pieces = " ".join(order[table.start :][:LONGEST_DEAL])
    discards = " ".join(order[table.burned : table.start]) if counting else ""
    decisions = [
        _decision(
            Position1(
                table.id, table.options, table.memory, pieces, table.moves[:n], had, discards
            ),
            table.moves[n],
        )
        for n, had in enumerate(table.funds)
        if n
    ]
    kept = {name: value for name, value in vars(table).items() if name != "funds"}
    return _renamed(kept, options="settings") | {"stakes": stakes, "decisions": decisions}


def _tables(data: Json) -> list[Json]:
    """Only the seated table's round can be over, and it is if the wallet lacks no stake for it."""
    tables: list[Table1] = _at(data, list[Table1], "tables")
    tallies = _at(data, dict, "visit", "ledger", "tallies")
    net = sum(_at(tallies, int, name, "net") for name in tallies)
    staked = _at(data, int, "visit", "buy_in") + net - _at(data, int, "visit", "balance")
    stakes = {table.id: _stakes(table) for table in tables}
    if sum(sum(spots.values()) for spots in stakes.values()) != staked:
        stakes[_at(data, str, "visit", "seat")] = {}
    counting = _at(data, str, "settings", "count") != "off"
    return [_table(table, stakes[table.id], counting) for table in tables]


def _ungraded(entry: Ungraded1) -> Json:
    if len(entry.moves) != len(entry.positions):
        raise Refusal(f"Round {entry.number} does not match its moves.")
    decisions = list(map(_decision, entry.positions, entry.moves))
    return {"number": entry.number, "bet": entry.bet, "decisions": decisions}


def _unpriced(data: Json) -> list[Json]:
    bets = {n: {"stakes": {"main": bet}} for n, bet in _at(data, dict, "unpriced").items()}
    settings = _at(data, dict, "options").get("custom", {})
    return [{"table": "custom", "settings": settings, "bets": bets}] if bets else []


def _progress(data: Json) -> Json:
    old = _at(data, dict, "progress")
    return {name: value for name, value in old.items() if name not in (*MENUS, "lesson_done")} | {
        "lessons": ["lesson"] if _at(old, bool, "lesson_done") else [],
        "choices": {name: _at(old, str, name) for name in MENUS},
    }


def _save(data: Json) -> Json:
    changed = {
        "tables": _tables(data),
        "ungraded": list(map(_ungraded, _at(data, list[Ungraded1], "ungraded"))),
        "unpriced": _unpriced(data),
        "progress": _progress(data),
    }
    return _renamed(data, options="settings", settings="preferences") | changed


def _round(data: Json) -> Json:
    return _renamed(data, options="settings")


STEPS = {"save": _save, "round": _round}
