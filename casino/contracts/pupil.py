"""What a game's drill is told about the player. It can read all of this, and change none."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, NamedTuple, Protocol

from casino.engine.money import Cost, Count
from casino.engine.odds import Odds
from casino.engine.rules import GameRules

Mastery = Literal["new", "missed", "learning", "mastered"]


class Menu(NamedTuple):
    """Something that the player chooses for a drill."""

    name: str
    label: str
    wording: Mapping[str, str]  # By value.
    default: str


@dataclass(frozen=True)
class Marks:
    answered: Count = 0
    right: Count = 0
    lost: Cost = 0.0  # Cents.

    @property
    def words(self) -> str:
        return f"{self.right:,} of {self.answered:,} right" if self.answered else ""


class Flashcards(Protocol):
    """The hands that the player has met in one drill, by name."""

    def __len__(self) -> int: ...

    @property
    def mastered(self) -> int: ...

    def mastery(self, hand: str) -> Mastery: ...

    def loss(self, hand: str) -> float:
        """What the player's recent answers give up on this hand, per dollar bet."""

    def due(self, now: float) -> list[str]: ...

    def choose(self, weights: Mapping[str, float], now: float, rng: Random, last: str) -> str:
        """The hand to ask next."""


class Pupil(NamedTuple, Generic[GameRules]):
    """The player at one table's drill."""

    rules: GameRules
    odds: Odds
    boxes: Flashcards
    set_aside: Flashcards  # Learnt under other rules.
    choices: Mapping[str, str]  # By menu.
    clock: Callable[[], float]
    rng: Random
    first: Sequence[str] = ()  # Topics that they have come to drill, to be asked before any other.
