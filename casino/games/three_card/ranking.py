"""How three-card hands rank, and what they are called."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from casino.engine.cards import RANKS, Card, rank_name

ACE, LOW_ACE = 14, 1


class Category(IntEnum):
    """With three cards a straight is rarer than a flush, so it ranks higher."""

    HIGH_CARD = 0
    PAIR = 1
    FLUSH = 2
    STRAIGHT = 3
    THREE_OF_A_KIND = 4
    STRAIGHT_FLUSH = 5

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


class Strength(NamedTuple):
    """The better hand has the greater strength."""

    category: Category
    heights: tuple[int, ...]  # In the order that they are compared.

    @property
    def name(self) -> str:
        """`king high`, `pair of 5s`, `flush`."""
        top = rank_name(_rank(self.heights[0]))
        if self.category is Category.HIGH_CARD:
            return f"{top} high"
        return f"pair of {top}s" if self.category is Category.PAIR else self.category.words

    @property
    def spelt(self) -> str:
        """`Q-6-4`."""
        return "-".join(_rank(height).replace("T", "10") for height in self.heights)


def _rank(height: int) -> str:
    return "A" if height == LOW_ACE else RANKS[height - 2]


def strength_from(heights: Iterable[int], *, suited: bool) -> Strength:
    high, middle, low = sorted(heights, reverse=True)
    if (high, middle, low) == (ACE, 3, 2):
        high, middle, low = 3, 2, LOW_ACE
    if high == low:
        category = Category.THREE_OF_A_KIND
    elif middle in (high, low):
        return Strength(Category.PAIR, (middle, middle, low if middle == high else high))
    elif high - low == 2:
        category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
    else:
        category = Category.FLUSH if suited else Category.HIGH_CARD
    return Strength(category, (high, middle, low))


def strength_of(hand: Sequence[Card]) -> Strength:
    suits = {card.suit for card in hand}
    return strength_from((card.height for card in hand), suited=len(suits) == 1)
