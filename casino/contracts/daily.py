"""What a game provides for the daily shoe: decisions that come out the same everywhere."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar
from zlib import crc32

import htpy as h

from casino.contracts.question import Question
from casino.engine.cards import Card
from casino.engine.odds import Odds
from casino.engine.rules import GameRules

Item = TypeVar("Item")


class SteadyRandom(Random):
    """Python promises only that `random()` stays the same for a seed, so these use it alone."""

    def __init__(self, name: str) -> None:
        super().__init__(crc32(name.encode()))

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def sample(self, population: Sequence[Item], k: int, **_: object) -> list[Item]:
        left = list(population)
        return [left.pop(int(self.random() * len(left))) for _ in range(k)]


class DailyHands(ABC, Generic[GameRules]):
    """A game's share of the daily shoe: its questions, and its words for them."""

    tables: tuple[str, str]  # Where it deals in the first half of the shoe, and in the second.
    kind: str  # The classes of its drills' table.
    keys: Mapping[str, str]  # What each does, for the help.

    @abstractmethod
    def questions(self, rules: GameRules, odds: Odds, rng: SteadyRandom) -> Iterator[Question]:
        """As many as a day takes, each unlike those before it."""

    @abstractmethod
    def small_print(self, rules: GameRules) -> str:
        """The rules that bear on the decision, beyond those that the felt shows."""

    @abstractmethod
    def felt(
        self, rules: GameRules, question: Question, marked: Collection[str], best: str, bet: int
    ) -> h.Node:
        """As its drills draw it. `best` is the best move, once the hand has been answered."""

    @abstractmethod
    def answers(self, rules: GameRules, question: Question, marked: Collection[str]) -> h.Node:
        """The buttons."""

    @abstractmethod
    def reason(self, rules: GameRules, question: Question, move: str, bet: int) -> str:
        """Why the best move is best, for a player who made this one."""

    def named(self, move: str) -> str:
        return move

    def kept_by(self, move: str) -> Sequence[Card]:
        return ()


AnyDailyHands = DailyHands[Any]
