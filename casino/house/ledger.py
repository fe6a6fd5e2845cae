"""Totals that last for ever, and a bankroll curve that thins out as it grows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Annotated, NamedTuple

from casino.engine.events import Settled
from casino.engine.money import Cost, Count
from casino.engine.refusal import Refusal
from casino.engine.round import AnyRound

MOST_POINTS = 96


@dataclass
class Tally:
    """One table's totals. Money is in cents; the coach's figures have fractions of a cent."""

    rounds: Count = 0
    wins: Count = 0
    losses: Count = 0
    pushes: Count = 0
    wagered: Count = 0
    net: int = 0
    biggest_win: Count = 0
    decisions: Count = 0
    best: Count = 0
    mistakes: Cost = 0.0
    expected: float = 0.0  # What best play nets on these bets, on average.

    @classmethod
    def sum(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        for tally in tallies:
            for name, value in vars(tally).items():
                so_far = getattr(total, name)
                setattr(
                    total, name, max(so_far, value) if name == "biggest_win" else so_far + value
                )
        return total


@dataclass
class SideTally:
    """One side bet's share of the tables' totals."""

    bets: Count = 0
    wins: Count = 0
    wagered: Count = 0
    net: int = 0
    expected: float = 0.0


class Price(NamedTuple):
    """The cents that best play nets on a bet: the average, and the standard deviation."""

    expected: float
    spread: float
    sides: Mapping[str, float] = {}  # Each side bet's share of `expected`.


@dataclass
class Unmeasured:
    """The totals of the rounds that a save held before the spread of luck was kept."""

    rounds: Count
    net: int
    expected: float
    mistakes: Cost


@dataclass
class Ledger:
    """`nets`, `expecteds` and `spreads` are running totals, taken after every `stride` rounds."""

    tallies: dict[str, Tally] = field(default_factory=dict)
    stride: Annotated[int, 1] = 1
    nets: list[int] = field(default_factory=list)
    expecteds: list[int] = field(default_factory=list)
    spreads: list[Count] = field(default_factory=list)
    spread: Cost = 0.0  # The standard deviation of the net. Variances add, so these go by `hypot`.
    unmeasured: Unmeasured | None = None
    sides: dict[str, SideTally] = field(default_factory=dict)  # By spot.

    def __post_init__(self) -> None:
        if self.nets and not self.spreads:  # An older save.
            total, self.spreads = self.total, [0] * len(self.nets)
            self.unmeasured = Unmeasured(total.rounds, total.net, total.expected, total.mistakes)

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.tallies.values())

    @property
    def total(self) -> Tally:
        return Tally.sum(self.tallies.values())

    def at(self, table_id: str) -> Tally:
        if table_id not in self.tallies:
            self.tallies[table_id] = Tally()
        return self.tallies[table_id]

    def settle(self, table_id: str, settled: Settled) -> None:
        tally = self.at(table_id)
        tally.wagered += settled.stake
        tally.net += settled.net

    def enter(self, table_id: str, played: AnyRound) -> None:
        tally = self.at(table_id)
        tally.rounds += 1
        tally.biggest_win = max(tally.biggest_win, played.net)
        for outcome in played.outcomes:
            tally.wins += outcome > 0
            tally.losses += outcome < 0
            tally.pushes += outcome == 0
        for settled in played.side_settlements:
            side = self.sides.setdefault(settled.spot, SideTally())
            side.bets += 1
            side.wins += settled.net > 0
            side.wagered += settled.stake
            side.net += settled.net
        if self.rounds % self.stride == 0:
            self._plot()

    def grade(self, table_id: str, costs: Sequence[float]) -> None:
        tally = self.at(table_id)
        tally.decisions += len(costs)
        tally.best += sum(cost == 0 for cost in costs)
        tally.mistakes += sum(costs)

    def expect(self, table_id: str, price: Price, rounds_since: int) -> None:
        """Add what a round was expected to net, and how widely, to the curve as well."""
        number, (expected, spread, sides) = self.rounds - rounds_since, price
        for spot, cents in sides.items():
            self.sides.setdefault(spot, SideTally()).expected += cents
        if self.unmeasured and number <= self.unmeasured.rounds:
            self.unmeasured.expected += expected
            spread = 0
        self.at(table_id).expected += expected
        self.spread = hypot(self.spread, spread)
        for point in range(max(number - 1, 0) // self.stride, len(self.expecteds)):
            self.expecteds[point] += round(expected)
            self.spreads[point] = round(hypot(self.spreads[point], spread))

    def _plot(self) -> None:
        self.nets.append(sum(tally.net for tally in self.tallies.values()))
        self.expecteds.append(round(sum(tally.expected for tally in self.tallies.values())))
        self.spreads.append(round(self.spread))
        if len(self.nets) >= MOST_POINTS:
            self.nets, self.expecteds = self.nets[1::2], self.expecteds[1::2]
            self.spreads = self.spreads[1::2]
            self.stride *= 2

    def check(self) -> None:
        curves = self.nets, self.expecteds, self.spreads
        if any(len(curve) != self.rounds // self.stride for curve in curves):
            raise Refusal("The chart does not match the number of rounds.")
        for tally in self.tallies.values():
            if tally.best > tally.decisions or tally.net < -tally.wagered:
                raise Refusal("A table's totals are impossible.")
