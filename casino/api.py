"""The casino for programs: one practice table, played by move text."""

from random import SystemRandom

from casino.engine.odds import advise
from casino.house.house import House
from casino.trainer.counting import running_count


class Casino:
    """A seat at one table, with a wallet of its own. Get one from `Casino.practice`."""

    def __init__(self, house: House) -> None:
        self._house = house

    @classmethod
    def practice(cls, table: str, cards: str = "", bankroll: float = 100) -> "Casino":
        """Sit alone at `table` with `bankroll` dollars.

        `cards` are taken out of the shoe and dealt first, in order; the rest are shuffled.
        Bad arguments raise ValueError.
        """
        if not isinstance(cards, str):
            raise ValueError("Write the cards as text, like “As Td 7h 2c”.")
        return cls(House.practice(SystemRandom(), table, cards, str(bankroll), {}))

    @property
    def balance(self) -> int:
        """Cents in the wallet. Stakes on the table are left out."""
        return self._house.balance

    def moves(self) -> list[str]:
        """The verbs allowed now."""
        return self._house.table.allowed(self.balance)

    def play(self, move: str) -> None:
        """Play a move, or raise IllegalMove and change nothing."""
        self._house.play(move)

    def advice(self, counting: bool = False) -> dict[str, float]:
        """Each allowed move's expected net gain per dollar first bet; empty between rounds.

        It assumes a fresh shoe less this round's visible cards or, with `counting`, less every
        card seen since the shuffle. It never knows the hole card or the order of the shoe.
        """
        return advise(self._house.table, self.balance, counting=counting).values

    @property
    def running_count(self) -> int:
        """Hi-Lo, over the cards seen since the shuffle."""
        return running_count(self._house.table.seen)
