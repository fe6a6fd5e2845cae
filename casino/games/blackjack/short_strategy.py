"""Blackjack in ten lines. Each line's shape is given, and the solver's values fill in its numbers.

The lines are fitted from the last to the first, each to gain the most over those below it. Then
the result and the chart are each played through every deal, to find exactly what separates them.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from casino.contracts.lesson import ShortStrategy
from casino.engine.odds import ROUNDING, Odds
from casino.engine.wording import listed
from casino.games.blackjack.coach import edge
from casino.games.blackjack.coach.chart import ROWS, UPCARDS, Cell, Square, chart
from casino.games.blackjack.coach.counts import VALUES, Counts
from casino.games.blackjack.coach.decision import whole_round
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.coach.splits import Splitting, split_value
from casino.games.blackjack.hand import ACE, TEN, Total, points
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import Blackjack

OTHERWISE = "Otherwise hit."


class Position(NamedTuple):
    total: Total
    pair: int  # Its card, or 0.
    upcard: int
    moves: Collection[str]


class Line(NamedTuple):
    move: str
    kind: str  # As in the chart.
    rows: Sequence[int]
    upcards: Sequence[int] = UPCARDS

    def covers(self, position: Position) -> bool:
        total, pair, upcard, moves = position
        if self.move not in moves or upcard not in self.upcards:
            return False
        if self.kind == "pair":
            return pair in self.rows
        return total.soft == (self.kind == "soft") and total.value in self.rows

    def __str__(self) -> str:
        verb = "Stand on" if self.move == "stand" else self.move.capitalize()
        if self.upcards == UPCARDS:
            return f"Always {verb.lower()} {self._hands}."
        return f"{verb} {self._hands} against {_span(self.upcards)}."

    @property
    def _hands(self) -> str:
        if self.kind == "pair":
            return listed(["aces" if card == ACE else f"{card}s" for card in self.rows])
        totals = f"{self.rows[0]} or more" if 21 in self.rows else _span(self.rows)
        return f"{self.kind} {totals}"


def _span(numbers: Sequence[int]) -> str:
    names = ["ace" if number == ACE else str(number) for number in numbers]
    return f"{names[0]} to {names[-1]}" if len(names) > 2 else " or ".join(names)


def _runs(numbers: Sequence[int]) -> list[Sequence[int]]:
    return [numbers[a : b + 1] for a, b in combinations_with_replacement(range(len(numbers)), 2)]


def line_for(lines: Sequence[Line], position: Position) -> Line | None:
    """The first that fits. With none, the player hits."""
    return next((line for line in lines if line.covers(position)), None)


def _move(lines: Sequence[Line], position: Position) -> str:
    line = line_for(lines, position)
    return line.move if line else "hit"


def position_at(square: Square, cell: Cell) -> Position:
    pair = square.row if square.kind == "pair" else 0
    return Position(Total.of(cell.hands[0]), pair, square.upcard, cell.advice.values)


def _choices(gains: Callable[[Line], float]) -> Iterator[list[Line]]:
    """What each line may be, from the bottom of the list upwards."""
    columns = _runs(UPCARDS)

    def shapes(move: str, kind: str, totals: range) -> list[Line]:
        """The narrowest come first, and so win ties."""
        rows = sorted(_runs(totals), key=len)
        return [Line(move, kind, *each) for each in product(rows, columns)]

    def pairs(upcards: Sequence[int]) -> Line:
        cards = [n for n in (ACE, *range(2, 11)) if gains(Line("split", "pair", [n], upcards)) > 0]
        return Line("split", "pair", cards, upcards)

    yield [Line("stand", "hard", range(low, 22)) for low in range(17, 21)]
    yield [Line("stand", "soft", range(low, 22)) for low in range(17, 21)]
    yield shapes("stand", "hard", range(12, 17))
    yield shapes("double", "hard", range(9, 12))
    yield shapes("double", "hard", range(8, 12))
    yield shapes("double", "soft", range(13, 20))
    yield shapes("surrender", "hard", range(12, 18))
    yield [Line("split", "pair", rows) for rows in ([ACE, 8], [ACE], [8])]
    yield [pairs(upcards) for upcards in columns]


def fitted(odds: Odds) -> list[Line]:
    cells = [(position_at(square, cell), cell) for square, cell in chart(odds).items()]
    lines: list[Line] = []
    playing = ["hit"] * len(cells)

    def gains(line: Line) -> float:
        return sum(
            cell.chance * (cell.advice.values[line.move] - cell.advice.values[move])
            for (position, cell), move in zip(cells, playing, strict=True)
            if line.covers(position)
        )

    for choices in _choices(gains):
        if gains(best := max(choices, key=gains)) > ROUNDING:
            lines.insert(0, best)
            playing = [_move(lines, position) for position, _ in cells]
    # Neighbours with one move can be read in any order, so the simplest goes first.
    moves = [line.move for line in lines]
    return sorted(lines, key=lambda line: (moves.index(line.move), -len(line.upcards)))


Policy = Callable[[Position], str]


class Follower(Solver):
    """Values hands as they are played by rote, where the solver would play them at their best."""

    def __init__(
        self, rules: Blackjack, upcard: int, policy: Policy, *, from_split: bool = False
    ) -> None:
        super().__init__(rules, upcard, rules.min_bet, from_split=from_split)
        self._policy = policy

    def _best(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        state = shoe, hard, ace, cards
        if state not in self._known:
            total, move = Total.counting(hard, ace), "stand"
            if total.value < 21 and cards < self._longest:
                doubles = self.rules.may_double(total.value, cards, self._from_split)
                moves = ("hit", "stand", "double") if doubles else ("hit", "stand")
                move = self._policy(Position(total, 0, self.upcard, moves))
            draw = {"hit": self._hit, "double": self._double}.get(move)
            self._known[state] = draw(*state) if draw else self._end(*state, stake=1)
        return self._known[state]

    def _split(self, shoe: Counts, card: int, splitting: Splitting) -> float:
        half = Follower(self.rules, self.upcard, self._policy, from_split=True)
        hand = partial(half._split_hand, card)
        return split_value(shoe, card, splitting, hand, hand)


def gain_by(rules: Blackjack, policy: Policy, upcard: int) -> float:
    """This upcard's share of the gain per dollar bet, off a fresh shoe."""
    player, gain = Follower(rules, upcard, policy), 0.0
    for low, high in combinations_with_replacement(VALUES, 2):
        shoe, chance = edge.deal(rules, upcard, low, high)
        value = None
        if (low, high) != (ACE, TEN):
            moves, pair = edge.first_moves(rules, low, high), low if low == high else 0
            move = policy(Position(Total.of((low, high)), pair, upcard, moves))
            splitting = edge.first_splitting(rules, low, upcard)
            value = player.values(shoe, (low, high), [move], splitting)[move]
        gain += chance * whole_round(player, shoe, value)
    return gain


def by_lines(lines: Sequence[Line]) -> Policy:
    return lambda position: _move(lines, position)


def by_chart(odds: Odds) -> Policy:
    values = {square: cell.advice.values for square, cell in chart(odds).items()}

    def move(position: Position) -> str:
        total, pair, upcard, moves = position
        kind, row = ("pair", pair) if pair else ("soft" if total.soft else "hard", total.value)
        if row not in ROWS[kind]:
            return "stand" if row > 17 else "hit"
        known = values[Square(kind, row, upcard)]
        return max((each for each in known if each in moves), key=known.__getitem__)

    return move


@lru_cache(maxsize=1)
def _solved(rules: Blackjack) -> tuple[list[Line], Policy]:
    """The lines, and the chart."""
    odds = edge.assemble(rules, [edge.part(rules, upcard=upcard) for upcard in VALUES])
    return fitted(odds), by_chart(odds)


@lru_cache(maxsize=len(VALUES))
def _cost(rules: Blackjack, upcard: int) -> float:
    lines, full_chart = _solved(rules)
    return gain_by(rules, full_chart, upcard) - gain_by(rules, by_lines(lines), upcard)


GROUNDWORK = [partial(work, upcard=upcard) for work in (edge.part, _cost) for upcard in VALUES]


def short_strategy(rules: Blackjack) -> ShortStrategy:
    lines, _ = _solved(rules)
    return ShortStrategy(
        [*map(str, lines), OTHERWISE + " Never take insurance." * rules.insurance],
        "Use the first line that fits your hand, against the dealer's upcard.",
        sum(_cost(rules, upcard=upcard) for upcard in VALUES),
        "learning the whole chart",
        [(move, kind, list(rows), list(upcards)) for move, kind, rows, upcards in lines],
    )


def allows(plan: Any, played: BlackjackRound, moves: Collection[str]) -> list[str]:
    if played.offering_insurance:
        return ["decline"]
    hand = played.hand
    pair = points(hand.cards[0]) if "split" in moves else 0
    position = Position(hand.total, pair, points(played.upcard), moves)
    return [_move([Line(*line) for line in plan], position)]
