"""The index drill: which play to ask about next, with what cards, and at what count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from casino.contracts.pupil import Flashcards
from casino.contracts.question import Question
from casino.engine.counting import PLAYS_TO_LEARN, CountSystem, IndexPlay, signed_count, whole
from casino.engine.odds import Advice, Odds
from casino.engine.published import as_plays, difference, published
from casino.engine.wording import capital
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.counts import VALUES
from casino.games.blackjack.coach.drill import dealt
from casino.games.blackjack.coach.edge import card_worth
from casino.games.blackjack.coach.plays import INSURE, PRECEDENCE, play_name
from casino.games.blackjack.coach.strategy import Strategy
from casino.games.blackjack.hand import ACE, Hand
from casino.games.blackjack.rules import Blackjack

AT_ONCE = 3  # Plays being learnt.
SIDES = {"at": (0, 0, 1, 2), "below": (-1, -1, -2, -3)}  # How far from the index to ask.
INSURANCE = (INSURE, "decline")

Values = tuple[int, ...]


class Case(NamedTuple):
    """An index play, with some hands whose move it decides."""

    name: str
    start: int
    worth: float
    square: Square | None  # None for insurance.
    hands: Sequence[Values]
    move: str
    otherwise: str

    def flashcard(self, side: str) -> str:
        return f"{self.name} {side} {self.start}"


@dataclass(frozen=True, eq=False, kw_only=True)
class IndexQuestion(Question):
    case: Case
    count: int
    count_name: str

    @property
    def words(self) -> str:
        insurance = "" if self.case.square else " Insurance?"
        return f"{self.count_name} {signed_count(self.count)}. {super().words}{insurance}"


class IndexBook:
    """The plays that the course teaches, most valuable first."""

    def __init__(
        self, rules: Blackjack, odds: Odds, count: CountSystem, plays: Sequence[IndexPlay]
    ) -> None:
        self.count_name = capital(count.played_by)
        plays = plays[:PLAYS_TO_LEARN]
        self._rules, self._cells, self._strategy = rules, chart(odds), Strategy(odds, plays)
        self._book = published(count, rules.decks)
        self._by_book = Strategy(odds, as_plays(self._book))
        self._squares = {
            play_name(move, square): (move, square) for square in self._cells for move in PRECEDENCE
        }
        self.cases = [case for play in plays if (case := self._case(play))]

    def _case(self, play: IndexPlay) -> Case | None:
        start = whole(play.start)
        if play.name == INSURE:
            hands: Sequence[Values] = [(10, 10), (10, 9), (10, 6), (8, 3), (9, 4)]
            return Case(play.name, start, play.worth, None, hands, *INSURANCE)
        move, square = self._squares[play.name]
        # Where two cards would be surrendered at any count, it takes three to face the choice.
        for hands in (self._cells[square].hands, list(_three_cards(square))):
            if hands and self._move(hands[0], square, start) == move:
                otherwise = self._move(hands[0], square, start - 1)
                if otherwise != move:
                    return Case(play.name, start, play.worth, square, hands, move, otherwise)
        return None

    def _move(self, values: Values, square: Square, count: int) -> str:
        hand = Hand(tuple(map(card_worth, values)))
        return self._strategy.move(hand, square.upcard, self._rules.open_moves(hand), count)

    def difference(self, case: Case) -> str:
        return difference(self._book, case.name, case.start)

    def _books_move(self, hand: Hand, case: Case, count: int) -> list[str]:
        """That of a counter who goes by the published indices, if we have them."""
        if not self._book:
            return []
        if not case.square:
            return [INSURANCE[count < self._by_book.insures_from]]
        return [self._by_book.move(hand, case.square.upcard, self._rules.open_moves(hand), count)]

    def ask(self, case: Case, side: str, rng: Random) -> IndexQuestion:
        values, square = rng.choice(case.hands), case.square
        counts = [case.start + step for step in SIDES[side]]
        theirs = self._book.get(case.name, case.start)
        if theirs > case.start if side == "at" else theirs < case.start:
            counts += [theirs + step for step in SIDES[side]]  # Where just one answer is right.
        if square:  # Further off, another play's index may take over.
            nearest = self._move(values, square, counts[0])
            counts = [count for count in counts if self._move(values, square, count) == nearest]
        *cards, upcard = dealt(values, square.upcard if square else ACE, rng)
        moves = self._rules.open_moves(Hand(tuple(cards))) if square else INSURANCE
        count = rng.choice(counts)
        right = case.move if count >= case.start else case.otherwise
        marks = {move: float(move == right) for move in moves}  # Right or wrong, unpriced.
        advice = Advice(marks, excused=self._books_move(Hand(tuple(cards)), case, count))
        hand = tuple(cards), advice, upcard, case.flashcard(side)
        return IndexQuestion(*hand, case=case, count=count, count_name=self.count_name)


def _three_cards(square: Square) -> Iterator[Values]:
    for values in combinations_with_replacement(VALUES, 3):
        if Square.of(list(values), square.upcard, pair=False) == square:
            yield values


class IndexDrill(NamedTuple):
    book: IndexBook
    boxes: Flashcards
    clock: Callable[[], float]
    rng: Random

    def learnt(self, case: Case) -> bool:
        """Last answered rightly on both sides of its index."""
        return all(
            self.boxes.mastery(case.flashcard(side)) in ("learning", "mastered") for side in SIDES
        )

    def ask(self, last: IndexQuestion | None = None) -> IndexQuestion:
        """A play joins in once all but a few of the more valuable ones are learnt."""
        cases = self.book.cases
        to_learn = [place for place, case in enumerate(cases) if not self.learnt(case)]
        reach = to_learn[AT_ONCE] if len(to_learn) > AT_ONCE else len(cases)
        cards = {case.flashcard(side): (case, side) for case in cases[:reach] for side in SIDES}
        weights = {name: case.worth for name, (case, _) in cards.items()}
        name = self.boxes.choose(weights, self.clock(), self.rng, last.flashcard if last else "")
        return self.book.ask(*cards[name], self.rng)
