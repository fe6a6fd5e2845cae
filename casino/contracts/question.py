"""One hand to decide, in a drill or in the daily shoe, and the grade that an answer gets."""

from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.cards import Card
from casino.engine.odds import Advice
from casino.engine.wording import listed


class GradedAnswer(NamedTuple):
    move: str
    loss: float  # What it gives up beside the best move, per dollar bet.
    flashcard: str  # The one that this answer moves, if any.

    @property
    def right(self) -> bool:
        return not self.loss


@dataclass(frozen=True, eq=False)
class Question:
    """A coach deals it, with the worth of every move that is on offer."""

    cards: tuple[Card, ...]
    advice: Advice
    upcard: Card | None = None  # The dealer's. Without one, the player picks cards to hold.
    flashcard: str = ""  # Without one, only a miss is remembered, under the advice's topic.

    @property
    def words(self) -> str:
        shown = f" The dealer shows {self.upcard.name}." if self.upcard else ""
        return f"You have {listed(card.name for card in self.cards)}.{shown}"

    def grade(self, move: str) -> GradedAnswer | None:
        """None for a move that is not on offer."""
        if move not in self.advice.values:
            return None
        loss = self.advice.cost(move)
        return GradedAnswer(move, loss, self.flashcard or (self.advice.topic if loss else ""))
