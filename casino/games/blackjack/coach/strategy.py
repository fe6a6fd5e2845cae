"""Playing by the chart: a move for any hand, from its total alone."""

from collections.abc import Sequence

from casino.engine.odds import Odds
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.hand import Hand, points


class Strategy:
    def __init__(self, odds: Odds) -> None:
        self._values = {square: cell.advice.values for square, cell in chart(odds).items()}

    def move(self, hand: Hand, upcard: int, allowed: Sequence[str]) -> str:
        square = Square.of(list(map(points, hand.cards)), upcard, pair="split" in allowed)
        if values := self._values.get(square):
            return max((move for move in allowed if move in values), key=values.__getitem__)
        # Only a pair that cannot be split makes 4, soft 12 or, in two cards, hard 20.
        return "hit" if square.row < 17 and "hit" in allowed else "stand"
