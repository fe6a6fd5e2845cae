"""Spots, what they pay, and a bet on them: `10`, or `10 on banker, 5 on tie`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.money import Count, dollars, plain
from casino.engine.refusal import Refusal
from casino.engine.wording import capital

MAIN = "main"  # The spot that a bet need not name.

_ON = re.compile(r"(?:^|\s)on(?:\s|$)", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d{3}(?!\d)")


class Ratio(NamedTuple):
    """What a winning stake is paid, on top of itself."""

    won: int
    per: int = 1

    def on(self, stake: int) -> int:
        return stake * self.won // self.per

    def __float__(self) -> float:
        return self.won / self.per

    def __str__(self) -> str:
        return f"{float(self):g} to 1" if self.per == 100 else f"{self.won} to {self.per}"


class Spot(NamedTuple):
    """A place for chips."""

    name: str
    pays: Ratio = Ratio(1)
    limits: tuple[int, int] | None = None  # In cents, where they are not the table's.

    @property
    def label(self) -> str:
        return capital(self.name.replace("-", " "))


def by_name(*spots: Spot) -> dict[str, Spot]:
    return {spot.name: spot for spot in spots}


@dataclass(frozen=True)
class Bet:
    """Cents by spot, and any numbers that the player picked."""

    stakes: dict[str, Count]
    picks: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    @property
    def main(self) -> int:
        return self.stakes.get(MAIN, 0)

    def __str__(self) -> str:
        text = ", ".join(plain(stake) + on_spot(spot) for spot, stake in self.stakes.items())
        return f"{text} on {' '.join(map(str, self.picks))}" if self.picks else text

    def check_funds(self, balance: int) -> None:
        """Refuse the whole bet, naming the spot at which the money runs out."""
        placed = 0
        for spot, stake in self.stakes.items():
            if placed + stake > balance:
                others = " after your other stakes" if placed else ""
                raise Refusal(
                    f"You cannot afford {dollars(stake)}{on_spot(spot)}: "
                    f"you have {dollars(balance - placed)}{others}."
                )
            placed += stake


def on_spot(spot: str) -> str:
    return "" if spot == MAIN else f" on {spot}"


def split_stake(text: str) -> tuple[str, str]:
    """`10 on banker` as its amount and its place."""
    amount, *place = _ON.split(text, maxsplit=1)
    return amount, "".join(place).strip()


def split_bet(text: str) -> Iterator[tuple[str, str]]:
    """Each stake's amount and place. Only within an amount can a comma mark thousands."""
    stake, *parts = text.split(",")
    for part in parts:
        if stake[-1:].isdigit() and _THOUSANDS.match(part) and not _ON.search(stake):
            stake += f",{part}"
        else:
            yield split_stake(stake)
            stake = part
    yield split_stake(stake)
