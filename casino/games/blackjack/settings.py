"""The rules that a player may set, as text: for the form, for a link and for the save."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from casino.engine.money import DOLLAR, dollars, plain, read_whole_dollars
from casino.engine.wording import listed, quoted
from casino.games.blackjack.rules import HandRules

SomeRules = TypeVar("SomeRules", bound=HandRules)

HIGHEST_BET = 10_000 * DOLLAR


class Choice(NamedTuple):
    """A rule with a few named values: text in a link, to its wording and its value."""

    field: str
    label: str
    values: Mapping[str, tuple[str, object]]

    def read(self, text: str) -> object:
        if (key := text.strip().lower()) not in self.values:
            allowed = listed(self.values, "or")
            raise ValueError(f"“{self.label}” must be {allowed}, not {quoted(text)}.")
        return self.values[key][1]

    def write(self, value: object) -> str:
        return next(text for text, (_, meant) in self.values.items() if meant == value)


class Number(NamedTuple):
    """A rule that is a whole number in a range."""

    field: str
    label: str
    low: int
    high: int

    def read(self, text: str) -> int:
        digits = text.strip()
        if not (digits.isascii() and digits.isdigit() and len(digits) < 9) or not (
            self.low <= int(digits) <= self.high
        ):
            raise ValueError(
                f"“{self.label}” must be a whole number from {self.low} to {self.high}, "
                f"not {quoted(text)}."
            )
        return int(digits)

    def write(self, value: int) -> str:
        return str(value)


class Limit(NamedTuple):
    """A rule that is an amount of money."""

    field: str
    label: str

    def read(self, text: str) -> int:
        return read_whole_dollars(text, DOLLAR, HIGHEST_BET, f"“{self.label}”")

    def write(self, value: int) -> str:
        return plain(value)


def _switch(field: str, label: str, yes: str = "Yes", no: str = "No") -> Choice:
    return Choice(field, label, {"yes": (yes, True), "no": (no, False)})


def _choice(field: str, label: str, wording: Mapping[str, str]) -> Choice:
    return Choice(field, label, {text: (words, text) for text, words in wording.items()})


OPTIONS: dict[str, Choice | Number | Limit] = {
    "decks": Number("decks", "Decks", 1, 8),
    "reshuffle": Number("reshuffle_at", "Cards left at the reshuffle", 0, 8 * 52),
    "min": Limit("min_bet", "Table minimum"),
    "max": Limit("max_bet", "Table maximum"),
    "h17": _switch("hits_soft_17", "Dealer on soft 17", "Hits", "Stands"),
    "natural": _choice("natural_pays", "Blackjack pays", {p: p for p in ("3:2", "6:5", "1:1")}),
    "peek": _choice(
        "peek", "Dealer peeks under", {"none": "Nothing", "ace": "An ace", "ace-ten": "Ace or ten"}
    ),
    "insurance": _switch("insurance", "Insurance"),
    "double": _choice(
        "double",
        "Double on",
        {"any": "Any hand", "two": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11"},
    ),
    "das": _switch("double_after_split", "Double after a split"),
    "split": _choice("split_by", "Split cards of", {"rank": "One rank", "value": "Equal value"}),
    "hands": Number("most_hands", "Most hands", 1, 4),
    "resplit-aces": _switch("resplit_aces", "Resplit aces"),
    "hit-aces": _switch("hit_split_aces", "Hit split aces"),
    "surrender": _switch("surrender", "Surrender"),
    "naturals-push": _switch("naturals_push", "Two blackjacks", "Push", "Dealer wins"),
    "21-wins": _switch("wins_at_21", "Your 21", "Wins at once", "Stands"),
    "seven-cards": _switch("seven_card_bonus", "$100 for seven cards"),
    "streak": _switch("streak_bonus", "$500 for three blackjacks"),
    "others": Number("others", "Other players", 0, 4),
}


def with_options(rules: SomeRules, options: Mapping[str, str]) -> SomeRules:
    changes: dict[str, Any] = {}
    for key, text in options.items():
        if key not in OPTIONS:
            raise ValueError(f"Blackjack has no setting called {quoted(key)}.")
        changes[OPTIONS[key].field] = OPTIONS[key].read(text)
    if "decks" in changes and "reshuffle_at" not in changes:
        changes["reshuffle_at"] = rules.reshuffle_at * changes["decks"] // rules.decks
    rules = replace(rules, **changes)
    if rules.reshuffle_at > rules.pack.size:
        raise ValueError(
            f"The shoe holds {rules.pack.size} cards, "
            f"so it cannot be reshuffled with {rules.reshuffle_at} left."
        )
    if rules.min_bet > rules.max_bet:
        raise ValueError(
            f"The table minimum, {dollars(rules.min_bet)}, "
            f"is above the maximum, {dollars(rules.max_bet)}."
        )
    return rules


def options_of(rules: HandRules) -> dict[str, str]:
    """Every rule of the game. Who else is seated is not one."""
    return {
        key: option.write(getattr(rules, option.field))
        for key, option in OPTIONS.items()
        if key != "others"
    }
