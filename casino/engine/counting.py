"""The Hi-Lo count."""

from collections.abc import Iterable
from typing import NamedTuple

from casino.engine.cards import DECK, Card


def tag(card: Card) -> int:
    """2 to 6 count +1, 7 to 9 nothing, and tens and aces −1."""
    return 1 if card.height <= 6 else -1 if card.height >= 10 else 0


def running_count(seen: Iterable[object]) -> int:
    return sum(_TAGS.get(piece, 0) for piece in seen)


def true_count(running: int, unseen: int) -> float:
    """The running count for each deck still unseen."""
    return running * len(DECK) / max(unseen, 1)


_TAGS: dict[object, int] = {card: tag(card) for card in DECK}


class CountSystem(NamedTuple):
    name: str
    tags: tuple[int, ...]  # For an ace, for each of 2 to 9, and for a ten or a face.

    def tag(self, card: Card) -> int:
        return self.tags[0 if card.rank == "A" else min(card.height, 10) - 1]


COUNTS = {"hi-lo": CountSystem("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))}
