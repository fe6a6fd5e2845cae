"""Ways to bet at a game whose chips stay down from one roll to the next."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from casino.contracts.fast import Array, Seating
from casino.engine.bets import Bet
from casino.engine.round import Memory
from casino.engine.rules import GameRules
from casino.engine.settings import Setting, Settings


class RolledTables(ABC):
    """Many tables side by side. Each array has a number of cents for each table."""

    @property
    @abstractmethod
    def down(self) -> Array:
        """All the chips on the table."""

    @property
    @abstractmethod
    def committed(self) -> Array:
        """Those of them that will be played out, even if the player stops now."""

    @abstractmethod
    def bet(self, money: Array) -> None:
        """Put up what the strategy calls for. `money` is in hand, and 0 for one who has stopped."""

    @abstractmethod
    def stop(self, tables: Array) -> None:
        """Take down all that is not committed, where `tables` is true."""

    @abstractmethod
    def roll(self) -> tuple[Array, Array]:
        """The net of one roll, and the stakes that it settled."""

    @abstractmethod
    def settled(self) -> dict[str, float]:
        """The stakes settled so far at all the tables, by spot."""


class Box(NamedTuple):
    """A place on a small picture of the layout."""

    label: str
    cents: int = 0
    marker: str = ""  # What the puck on it says.


class Strategy(ABC):
    """A bet that is kept up roll after roll, and the options that say how."""

    @property
    @abstractmethod
    def least(self) -> int:
        """With less than this and no chips down, the player is broke."""

    @abstractmethod
    def rule(self) -> str:
        """What the player does, in a sentence or two."""

    @abstractmethod
    def example(self) -> tuple[Bet, Memory]:
        """The chips down in the thick of play, as a practice table takes them."""

    @abstractmethod
    def layout(self) -> Sequence[Sequence[Box]]:
        """The example, as rows of boxes."""

    @abstractmethod
    def tables(self, seating: Seating) -> RolledTables: ...


class Named(NamedTuple):
    """A strategy that players know by name."""

    name: str
    bet: str
    options: Settings


class Strategies(ABC, Generic[GameRules]):
    options: ClassVar[Sequence[Setting]]

    @abstractmethod
    def usual(self) -> dict[str, str]:
        """What each option is if it is left out."""

    @abstractmethod
    def read(self, rules: GameRules, bet: str, options: Settings) -> Strategy:
        """Or a refusal that names the spot or the option at fault."""

    @abstractmethod
    def named(self, rules: GameRules, cents: int) -> Mapping[str, Named]:
        """By their names in links, for a player whose usual bet is `cents`."""

    @abstractmethod
    def spots(self, rules: GameRules) -> Mapping[str, str]:
        """Those that a strategy can be built from, with their labels."""

    @abstractmethod
    def working(self, spot: str) -> float:
        """The share of rolls at which chips that are left on a spot can win or lose."""


AnyStrategies = Strategies[Any]
