"""The save format. `docs/saves.md` describes it; a change here needs a version and a migration."""

from dataclasses import dataclass, field
from typing import Literal

from casino.engine.money import DOLLAR
from casino.house.ledger import Ledger
from casino.house.scores import Score
from casino.house.table import Position, SavedTable
from casino.storage.codec import Count, build
from casino.trainer.progress import Progress

VERSION = 1

BUY_IN = 100 * DOLLAR
LOWEST_BUY_IN = 5 * DOLLAR
HIGHEST_BUY_IN = 10_000 * DOLLAR


class NewerSave(ValueError):
    """Written by a later release, and so not ours to read or replace."""


@dataclass
class Visit:
    """From a buy-in to cashing out."""

    buy_in: Count = BUY_IN
    balance: Count = BUY_IN  # Stakes on the tables are not in it.
    seat: str = ""  # The table that the player is at, if any.
    ledger: Ledger = field(default_factory=Ledger)


@dataclass
class Settings:
    speed: Literal["normal", "fast", "instant"] = "normal"
    coach: Literal["hints", "review", "warn"] = "hints"
    count: Literal["off", "show", "quiz"] = "off"
    deck: Literal["two", "four"] = "two"
    sound: Literal["off", "on"] = "off"
    keys: Literal["on", "off"] = "on"


@dataclass
class Ungraded:
    """A finished round whose decisions still wait for the coach."""

    number: Count
    bet: Count
    positions: list[Position]
    moves: list[str]


@dataclass
class Save:
    version: int = VERSION
    visit: Visit = field(default_factory=Visit)
    tables: list[SavedTable] = field(default_factory=list)
    last_bets: dict[str, str] = field(default_factory=dict)
    options: dict[str, dict[str, str]] = field(default_factory=dict)
    all_time: Ledger = field(default_factory=Ledger)
    ungraded: list[Ungraded] = field(default_factory=list)
    unpriced: dict[str, Count] = field(default_factory=dict)  # Custom bets, by round number.
    scores: list[Score] = field(default_factory=list)
    name: str = ""  # The last one given for a score.
    progress: Progress = field(default_factory=Progress)
    settings: Settings = field(default_factory=Settings)


def check_version(data: object) -> None:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("It has no version number, so it is not one of ours.")
    if version > VERSION:
        raise NewerSave("It was made by a newer version of the casino.")


def read_save(data: object) -> Save:
    check_version(data)
    return build(Save, data)
