"""The daily shoe's blackjack hands: those where a second move tempts, and costs something."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from casino.contracts.question import Question
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.drill import dealt
from casino.games.blackjack.rules import PLAYS

CLOSEST, WIDEST = 0.015, 0.125  # The best move's lead, per dollar.
LOWEST_HARD = 8  # Below this anyone hits, however little it gains.
MOST_ALIKE = 3  # Hands with the same answer, or against the same card.
KINDS = ("hard", "soft", "pair")


def close_calls(odds: Odds, rng: Random) -> Iterator[Question]:
    """The kinds take turns, and no row of the chart comes twice."""
    pool = _candidates(odds)
    asked: list[tuple[Square, str]] = []  # Each with its best move.
    for kind in cycle(rng.sample(KINDS, len(KINDS))):
        fresh = [square for square in pool if _unlike(square, pool[square][0][1].best, asked)]
        if not fresh:
            return
        square = rng.choice([square for square in fresh if square.kind == kind] or fresh)
        hand, advice = rng.choice(pool[square])
        *cards, upcard = dealt(hand, square.upcard, rng)
        asked.append((square, advice.best))
        yield Question(tuple(cards), advice, upcard)


def _candidates(odds: Odds) -> dict[Square, list[tuple[tuple[int, int], Advice]]]:
    """Each is priced by its own two cards, and is played as the chart plays its square."""
    pool: dict[Square, list[tuple[tuple[int, int], Advice]]] = {}
    for square, cell in sorted(chart(odds).items()):
        if square.kind == "hard" and square.row < LOWEST_HARD:
            continue
        for low, high in sorted(cell.hands):
            facts = dict(odds.hands[f"{low} {high} {square.upcard}"])
            advice = Advice({move: facts.pop(move) for move in PLAYS if move in facts}, facts)
            best, second, *_ = sorted(advice.values.values(), reverse=True)
            if CLOSEST <= best - second <= WIDEST:
                pool.setdefault(square, []).append(((low, high), advice))
    return pool


def _unlike(square: Square, best: str, asked: list[tuple[Square, str]]) -> bool:
    return (
        all((each.kind, each.row) != (square.kind, square.row) for each, _ in asked)
        and sum(move == best for _, move in asked) < MOST_ALIKE
        and sum(each.upcard == square.upcard for each, _ in asked) < MOST_ALIKE
    )
