"""The next bet, as the player is putting it together."""

from dataclasses import dataclass, field

from casino.engine.money import read_dollars
from casino.engine.refusal import Refusal


def cents_in(text: str) -> int:
    """For drawing chips while the player types: anything unreadable is nothing yet."""
    try:
        return read_dollars(text)
    except Refusal:
        return 0


@dataclass(frozen=True)
class Slip:
    """Amounts are text, as typed. The rules read them when the bet is made."""

    amount: str  # The Bet field.
    spots: dict[str, str] = field(default_factory=dict)
    picks: tuple[int, ...] = ()
    edited: bool = False  # Since the last round, which then leaves the felt.
    adding: bool = False  # Whether a chip adds to this bet, rather than starts a new one.
    undo: tuple[dict[str, str], ...] = ()  # For each step, what the spots that it changed had held.
    page: str = ""  # Which group of spots is open, where a phone cannot show them all.

    @property
    def cents(self) -> int:
        return cents_in(self.amount)
