"""Every table on the floor. A game's code is imported only when one of its tables opens."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from casino.engine.money import DOLLAR
from casino.engine.round import Rules
from casino.engine.wording import capital, listed, quoted


class Listing(NamedTuple):
    """`game` names a module in each of `casino.games`, `casino.coach` and `casino.views.games`."""

    id: str
    game: str
    name: str
    low: int  # Dollars.
    high: int
    blurb: str


CUSTOM = "custom"

LISTINGS = {
    line.id: line
    for line in (
        Listing("classic", "blackjack", "Classic", 1, 10_000, "One deck; any 21 wins at once"),
        Listing("six-deck", "blackjack", "Six-Deck", 5, 200, "Company, and two bonuses"),
        Listing("vegas", "blackjack", "Vegas Strip", 5, 500, "The rules of the Strip"),
        Listing(CUSTOM, "blackjack", "Your Table", 5, 500, "Set any casino's rules"),
        Listing("house-poker", "poker", "House Poker", 1, 10_000, "Any pair pays"),
        Listing("jacks-9-6", "poker", "Jacks or Better", 1, 100, "The full-pay 9/6 machine"),
        Listing("bonus-8-5", "poker", "Bonus Poker", 1, 100, "8/5, with more for four aces"),
        Listing(
            "double-double", "poker", "Double Double", 1, 100, "9/6 Bonus, where kickers count"
        ),
        Listing("deuces-wild", "poker", "Deuces Wild", 1, 100, "Every 2 is wild"),
        Listing("baccarat", "baccarat", "Baccarat", 1, 500, "Player, banker or tie"),
        Listing("war", "war", "Casino War", 1, 500, "The higher card wins"),
        Listing("keno", "keno", "Keno", 1, 100, "Pick up to ten numbers"),
        Listing("slots", "slots", "Slots", 1, 100, "Three honest reels"),
    )
}

GAMES = {line.game: capital(line.game) for line in LISTINGS.values()} | {"poker": "Video poker"}


class UnknownTable(ValueError):
    """Not on this release's floor."""


def listing(table: str) -> Listing:
    if not isinstance(table, str) or table not in LISTINGS:
        raise UnknownTable(f"There is no table called {quoted(table)}. We have {listed(LISTINGS)}.")
    return LISTINGS[table]


def rules_for(table: str, options: Mapping[str, str] | None = None) -> Rules:
    return _rules(listing(table), tuple((options or {}).items()))


def rules_only(options: Mapping[str, str]) -> dict[str, str]:
    """The custom table's options without who else is seated, which leaves the odds as they are."""
    return {key: value for key, value in options.items() if key not in rules_for(CUSTOM).alone}


@lru_cache(maxsize=32)
def _rules(line: Listing, options: tuple[tuple[str, str], ...]) -> Rules:
    preset: Rules = import_module(f"casino.games.{line.game}.tables").TABLES[line.id]
    limited = replace(preset, min_bet=line.low * DOLLAR, max_bet=line.high * DOLLAR)
    return limited.changed(dict(options))
