"""The strategy drill: which hand to flash next, and what the player's answers add up to."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from casino.engine.cards import SUITS, Card
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.edge import card_worth
from casino.games.blackjack.hand import TEN
from casino.trainer.study import MASTERED, Boxes

NEARLY_SURRENDER = 0.1  # Hands this close to a surrender are drilled with the real ones.


class Flash(NamedTuple):
    square: Square
    cards: tuple[Card, Card]
    upcard: Card
    advice: Advice


class StrategyDrill:
    def __init__(self, odds: Odds, boxes: Boxes, clock: Callable[[], float], rng: Random) -> None:
        self.odds, self.boxes, self.cells = odds, boxes, chart(odds)
        self._clock, self._rng = clock, rng
        self._squares = {str(square): square for square in self.cells}
        self._weights: dict[str, float] = {}

    def choose_hands(self, kind: str) -> bool:
        """Drill "all", one kind of square, or "surrender". False if the table has none such."""
        self._weights = {
            name: self._weight(square)
            for name, square in self._squares.items()
            if kind in ("all", square.kind) or (kind == "surrender" and self._tempting(square))
        }
        return bool(self._weights)

    def _tempting(self, square: Square) -> bool:
        advice = self.cells[square].advice
        return "surrender" in advice.values and advice.cost("surrender") < NEARLY_SURRENDER

    def _weight(self, square: Square) -> float:
        """How often it is dealt, times what the likeliest error costs. Nobody errs by much more."""
        advice, chance, _ = self.cells[square]
        likeliest_error = sorted(map(advice.cost, advice.values))[1]
        return chance * min(max(likeliest_error, 0.01), 0.25)

    def flash(self, last: Square | None = None) -> Flash:
        rng = self._rng
        square = self._squares[self.boxes.choose(self._weights, self._clock(), rng, str(last))]
        values = [*rng.sample(rng.choice(self.cells[square].hands), 2), square.upcard]
        tens = [rng.choice("TJQK")] * 2 + [rng.choice("TJQK")]
        first, second, upcard = (
            Card(ten + suit) if value == TEN else card_worth(value, suit)
            for value, ten, suit in zip(values, tens, rng.sample(SUITS, 3), strict=True)
        )
        return Flash(square, (first, second), upcard, self.cells[square].advice)

    def answer(self, flash: Flash, move: str) -> float:
        """What the move costs, per dollar bet."""
        cost = flash.advice.cost(move)
        self.boxes.answered(str(flash.square), cost, self._clock())
        return cost

    def standing(self, square: Square) -> str:
        if not (card := self.boxes[str(square)]):
            return "new"
        return "mastered" if card.box >= MASTERED else "learning" if card.box else "missed"

    @property
    def met(self) -> int:
        return sum(self.boxes[name] is not None for name in self._squares)

    @property
    def own_edge(self) -> float:
        """The table's edge, plus each hand's loss by how often it is dealt. New hands add none."""
        return -self.odds.gain + sum(
            self.cells[square].chance * card.loss
            for name, square in self._squares.items()
            if (card := self.boxes[name])
        )
