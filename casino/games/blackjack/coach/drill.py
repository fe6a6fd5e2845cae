"""The strategy drill: which hand to flash next, and what the player's answers add up to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from casino.contracts.pupil import Flashcards, Mastery
from casino.contracts.question import Question
from casino.engine.cards import SUITS, Card
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach.chart import Square, chart, flashcard
from casino.games.blackjack.coach.counts import counts_of, fresh
from casino.games.blackjack.coach.decision import facts
from casino.games.blackjack.coach.edge import card_worth
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.coach.splits import Splitting
from casino.games.blackjack.hand import TEN, Hand, points
from casino.games.blackjack.rules import Blackjack

NEARLY_SURRENDER = 0.1  # Hands this close to a surrender are drilled with the real ones.
HARD_KEPT = 0.25  # Long hard hands are common and easy, so most are passed over for soft ones.
CARD_VALUES = (*range(1, 10), TEN, TEN, TEN, TEN)


def square_of(question: Question) -> Square:
    assert question.upcard
    return _square(list(map(points, question.cards)), points(question.upcard))


def _square(values: list[int], upcard: int) -> Square:
    return Square.of(values, upcard, pair=values == [values[0]] * 2)


def dealt(hand: Sequence[int], upcard: int, rng: Random) -> list[Card]:
    """Cards of these values, the upcard last. The hand's tens match, so they pair by any rule."""
    values = [*rng.sample(hand, len(hand)), upcard]
    tens = [rng.choice("TJQK")] * len(hand) + [rng.choice("TJQK")]
    return [
        Card(ten + suit) if value == TEN else card_worth(value, suit)
        for value, ten, suit in zip(values, tens, cycle(rng.sample(SUITS, len(SUITS))))
    ]


def hinted(rules: Blackjack, question: Question, bet: int) -> Advice:
    """What the table's hint makes of these very cards, when they are no pair."""
    hand, upcard = list(map(points, question.cards)), square_of(question).upcard
    shoe, solver = fresh(rules.decks) - counts_of([*hand, upcard]), Solver(rules, upcard, bet)
    values = solver.values(shoe, hand, question.advice.values, Splitting(1, 0))
    return Advice(values, facts(solver, shoe, hand))


class StrategyDrill:
    def __init__(
        self, odds: Odds, boxes: Flashcards, clock: Callable[[], float], rng: Random
    ) -> None:
        self.odds, self.boxes, self.cells = odds, boxes, chart(odds)
        self._clock, self._rng = clock, rng
        self._names = {square: flashcard(square, cell) for square, cell in self.cells.items()}
        self._squares = {name: square for square, name in self._names.items()}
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

    def flash(self, last: Question | None = None) -> Question:
        before = self._names[square_of(last)] if last else ""
        name = self.boxes.choose(self._weights, self._clock(), self._rng, before)
        return self.ask(self._squares[name])

    def ask(self, square: Square) -> Question:
        cell = self.cells[square]
        *cards, upcard = dealt(self._rng.choice(cell.hands), square.upcard, self._rng)
        return Question(tuple(cards), cell.advice, upcard, self._names[square])

    def long_flash(self, rules: Blackjack, bet: int) -> Question:
        """Three or four cards, priced as the hint would. The chart must be right about them."""
        while True:
            flash = self._long_by_total(rules)
            advice = hinted(rules, flash, bet)
            if advice.best == flash.advice.best:
                return replace(flash, advice=advice)

    def _long_by_total(self, rules: Blackjack) -> Question:
        """Come to by hitting as the chart says."""
        rng = self._rng
        while True:
            upcard, *values = rng.choices(CARD_VALUES, k=rng.choice((4, 4, 5)))
            *before, flash = (
                self._by_total(rules, values[:size], upcard) for size in range(2, len(values) + 1)
            )
            reached = all(each and each.advice.best == "hit" for each in before)
            if flash and reached and (square_of(flash).kind == "soft" or rng.random() < HARD_KEPT):
                return flash

    def _by_total(self, rules: Blackjack, values: list[int], upcard: int) -> Question | None:
        """None for a hand that the chart has no square for, such as one that is bust."""
        square = _square(values, upcard)
        if square not in self.cells:
            return None
        *cards, shown = dealt(values, upcard, self._rng)
        advice, moves = self.cells[square].advice, rules.open_moves(Hand(tuple(cards)))
        worths = {move: worth for move, worth in advice.values.items() if move in moves}
        return Question(tuple(cards), Advice(worths, advice.facts), shown)

    def standing(self, square: Square) -> Mastery:
        return self.boxes.mastery(self._names[square])

    @property
    def met(self) -> int:
        return sum(self.boxes.mastery(name) != "new" for name in self._squares)

    @property
    def own_edge(self) -> float | None:
        """None until every hand has been met, since nothing is known of the rest."""
        return self.given_up - self.odds.gain if self.met == len(self.cells) else None

    @property
    def given_up(self) -> float:
        """Per dollar bet, on the hands met so far: each one's loss, by how often it is dealt."""
        return sum(
            self.cells[square].chance * self.boxes.loss(name)
            for name, square in self._squares.items()
        )
