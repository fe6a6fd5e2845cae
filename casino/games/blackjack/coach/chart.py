"""The strategy chart: a table's two-card hands, gathered by total."""

from collections import defaultdict
from typing import NamedTuple

from casino.engine.odds import Advice, Odds
from casino.games.blackjack.hand import ACE, Total
from casino.games.blackjack.rules import PLAYS

UPCARDS = (*range(2, 11), ACE)
ROWS = {
    "hard": range(5, 20),
    "soft": range(13, 21),
    "pair": (*range(2, 11), ACE),
}


class Square(NamedTuple):
    """A place in the chart. A pair's `row` is its card; any other hand's is its total."""

    kind: str
    row: int
    upcard: int

    @classmethod
    def of(cls, hand: list[int], upcard: int, *, pair: bool) -> "Square":
        total = Total.of(hand)
        if pair:
            return cls("pair", hand[0], upcard)
        return cls("soft" if total.soft else "hard", total.value, upcard)

    def __str__(self) -> str:
        return f"{self.kind} {self.row} {self.upcard}"


class Cell(NamedTuple):
    advice: Advice  # Averaged over the square's hands, by how often each is dealt.
    chance: float  # Of facing this square in a round.
    hands: list[tuple[int, int]]  # Those for which the square's best move is the best.


def flashcard(square: Square, cell: Cell) -> str:
    """What is learnt is a hand with its move, so it holds under any rules that play it alike."""
    return f"{square} {cell.advice.best}"


def chart(odds: Odds, against: int | None = None) -> dict[Square, Cell]:
    """All of it, or the column of one upcard."""
    squares = defaultdict(list)
    for key, figures in odds.hands.items():
        if against is None or key.endswith(f" {against}"):
            low, high, upcard = map(int, key.split())
            squares[Square.of([low, high], upcard, pair=low == high)].append(((low, high), figures))
    return {square: _cell(hands) for square, hands in squares.items()}


def _cell(hands: list[tuple[tuple[int, int], dict[str, float]]]) -> Cell:
    chance = sum(figures["chance"] for _, figures in hands)
    mean = {
        name: sum(figures[name] * figures["chance"] for _, figures in hands) / chance
        for name in hands[0][1]
    }
    advice = Advice({move: mean.pop(move) for move in PLAYS if move in mean}, mean)
    agreeing = [
        cards
        for cards, figures in hands
        if max(advice.values, key=figures.__getitem__) == advice.best
    ]
    return Cell(advice, chance, agreeing or [cards for cards, _ in hands])
