"""Playing as a person can: by the chart's totals and, for a counter, by some index plays."""

from collections.abc import Iterable, Sequence

from casino.engine.counting import IndexPlay, whole
from casino.engine.odds import Odds
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.plays import INSURE, PRECEDENCE, lead, play_name
from casino.games.blackjack.hand import Hand, points

NEVER, ALWAYS = 999, -999


def square_for(move: str, hand: Hand, upcard: int, allowed: Sequence[str]) -> Square:
    """A pair that is neither split nor surrendered is played by its total."""
    pair = "split" in allowed and move in ("split", "surrender")
    return Square.of(list(map(points, hand.cards)), upcard, pair=pair)


class Strategy:
    def __init__(self, odds: Odds, plays: Iterable[IndexPlay] = ()) -> None:
        self._values = {square: cell.advice.values for square, cell in chart(odds).items()}
        self.indices = {play.name: whole(play.start) for play in plays}

    @property
    def insures_from(self) -> int:
        return self.indices.get(INSURE, NEVER)

    def move(self, hand: Hand, upcard: int, allowed: Sequence[str], count: float = 0) -> str:
        return next(move for move, start in self.steps(hand, upcard, allowed) if count >= start)

    def steps(self, hand: Hand, upcard: int, allowed: Sequence[str]) -> list[tuple[str, int]]:
        """The moves, each with the count from which it is made. The first that applies is right."""
        *moves, last = (move for move in PRECEDENCE if move in allowed)
        steps = [(move, self._start(move, hand, upcard, allowed)) for move in moves]
        return [*steps, (last, ALWAYS)]

    def _start(self, move: str, hand: Hand, upcard: int, allowed: Sequence[str]) -> int:
        square = square_for(move, hand, upcard, allowed)
        if square not in self._values:  # A pair's total: 4, soft 12 or, in two cards, hard 20.
            return ALWAYS if move == "stand" and square.row > 17 else NEVER
        values = {name: value for name, value in self._values[square].items() if name in allowed}
        by_chart = ALWAYS if move in values and lead(move, values) > 0 else NEVER
        return self.indices.get(play_name(move, square), by_chart)
