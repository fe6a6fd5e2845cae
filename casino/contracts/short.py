"""What a game may add to its short strategy: a drill for it, and the full chart beside it."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic

import htpy as h

from casino.contracts.drill import Questioner
from casino.contracts.lesson import ShortStrategy
from casino.engine.odds import Odds
from casino.engine.rules import GameRules
from casino.widgets.scene import AnyScene


class ShortDrill(ABC, Generic[GameRules]):
    heading: str
    about: str
    picture: str  # The cards on its tile.

    @abstractmethod
    def questioner(
        self, rules: GameRules, odds: Odds, short: ShortStrategy, rng: Random
    ) -> Questioner[Any]: ...

    def chart(self, scene: AnyScene, odds: Odds) -> h.Node:
        """With a mark on the hand in play, and wherever the short strategy differs."""
        return None


AnyShortDrill = ShortDrill[Any]
