"""A bet: stakes on one or more spots, written `10` or `10 on banker, 5 on tie`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from casino.engine.money import dollars, plain, read_whole_dollars
from casino.engine.moves import IllegalMove
from casino.engine.wording import listed, quoted

MAIN = ""  # The spot that needs no name.

# Any comma but the one in "1,000".
_BETWEEN_STAKES = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))|,(?=\s)")
_ON = re.compile(r"(?:^|\s)on(?:\s|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Bet:
    """Cents by spot, and any numbers that the player picked."""

    stakes: dict[str, int]
    picks: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    @property
    def main(self) -> int:
        return self.stakes.get(MAIN, 0)

    def __str__(self) -> str:
        text = ", ".join(
            f"{plain(stake)} on {spot}" if spot else plain(stake)
            for spot, stake in self.stakes.items()
        )
        return f"{text} on {' '.join(map(str, self.picks))}" if self.picks else text

    def check_funds(self, balance: int) -> None:
        """Refuse the whole bet, naming the spot at which the money runs out."""
        placed = 0
        for spot, stake in self.stakes.items():
            if placed + stake > balance:
                where = f" on {spot}" if spot else ""
                others = " after your other stakes" if placed else ""
                raise IllegalMove(
                    f"You cannot afford {dollars(stake)}{where}: "
                    f"you have {dollars(balance - placed)}{others}."
                )
            placed += stake


def split_stake(text: str) -> tuple[str, str]:
    """`10 on banker` as its amount and its place."""
    amount, *place = _ON.split(text, maxsplit=1)
    return amount, "".join(place).strip()


def read_stake(amount: str, spot: str, low: int, high: int) -> int:
    try:
        return read_whole_dollars(amount, low, high, f"The bet on {spot}" if spot else "A bet")
    except ValueError as error:
        raise IllegalMove(str(error)) from None


def read_stakes(text: str, spots: Sequence[str], low: int, high: int) -> Bet:
    """Stakes on a table's named spots. The limits hold for each spot by itself."""
    named = listed([spot for spot in spots if spot], "or")
    stakes: dict[str, int] = {}
    for part in _BETWEEN_STAKES.split(text):
        amount, place = split_stake(part)
        spot = "-".join(place.lower().split())
        if spot not in spots:
            problem = f"{quoted(place)} is not a spot here." if spot else "A stake needs a spot."
            raise IllegalMove(f"{problem} You can bet on {named}.")
        if spot in stakes:
            raise IllegalMove(f"There are two stakes on {spot or 'the main bet'}; make them one.")
        stakes[spot] = read_stake(amount, spot, low, high)
    if MAIN in spots and MAIN not in stakes:
        raise IllegalMove(f"A bet on {listed(stakes)} needs a main bet beside it.")
    return Bet({spot: stakes[spot] for spot in spots if spot in stakes})
