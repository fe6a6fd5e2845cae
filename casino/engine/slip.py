"""The next bet, as the player is putting it together."""

from dataclasses import dataclass, field

from casino.engine.money import read_dollars


def cents_in(text: str) -> int:
    """For drawing chips while the player types: anything unreadable is nothing yet."""
    try:
        return read_dollars(text)
    except ValueError:
        return 0


@dataclass
class Slip:
    """Amounts are text, as typed. The rules read them when the bet is made."""

    amount: str  # The Bet field.
    spots: dict[str, str] = field(default_factory=dict)
    picks: tuple[int, ...] = ()
    touched: bool = False  # Until then it is the last bet, and a chip starts a new one.

    @property
    def cents(self) -> int:
        return cents_in(self.amount)
