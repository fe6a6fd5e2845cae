"""What the coach knows: `Advice` about a decision, and the `Odds` of a table.

Each game has a module of its own name in this package, with

    odds(rules) -> Odds
    expected(odds, bet) -> the cents that best play nets on a bet, on average
    advise(round, discards, balance) -> Advice, if the game has decisions
"""

from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType

from casino.engine.bets import Bet
from casino.games.catalogue import listing
from casino.house.table import Table

TIE = 1e-9  # Values closer than this differ only by rounding.


@dataclass
class Advice:
    """`values` is each allowed move's average net gain, per dollar first bet."""

    values: dict[str, float]
    facts: dict[str, float] = field(default_factory=dict)  # Chances that explain the values.
    outcomes: dict[str, dict[str, float]] = field(default_factory=dict)  # Chances, by move.
    uncounted: str = ""  # The best move without the count, where the count has changed it.
    topic: str = ""  # The trainer's name for this hand.

    @property
    def best(self) -> str:
        return max(self.values, key=self.values.__getitem__)

    def cost(self, move: str) -> float:
        """What a move gives up beside the best. Tied moves give up nothing."""
        cost = self.values[self.best] - self.values[move]
        return cost if cost > TIE else 0.0


@dataclass
class Odds:
    """`gains` is the average net gain per dollar of each kind of bet, the usual one first."""

    gains: dict[str, float]
    chances: dict[str, float] = field(default_factory=dict)
    hands: dict[str, dict[str, float]] = field(default_factory=dict)  # For a strategy chart.

    @property
    def gain(self) -> float:
        return next(iter(self.gains.values()))

    def on_each_spot(self, bet: Bet) -> float:
        """The cents that a bet nets on average, where `gains` is by spot."""
        return sum(self.gains[spot] * stake for spot, stake in bet.stakes.items())


def coach_for(table: str) -> ModuleType:
    return import_module(f"casino.games.{listing(table).game}.coach")


def advise(table: Table, balance: int, *, counting: bool = False) -> Advice:
    """Without `counting`, the coach forgets the discards and so assumes a fresh shoe."""
    if not table.waiting:
        return Advice({})
    coach = coach_for(table.id)
    advice: Advice = coach.advise(table.waiting, table.shoe.discards if counting else [], balance)
    return advice
