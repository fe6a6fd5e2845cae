"""The daily shoe's sentences, and the result as text."""

from datetime import date

from casino.app.frame import NAME
from casino.engine.money import DOLLAR, dollars
from casino.engine.wording import capital
from casino.house.daily import DECISIONS, STAKE, Scorecard
from casino.rooms.daily.shoe import IN_A_ROW, DailyHand
from casino.widgets.drill import Verdict

SIGNS = {"0": "✓", "1": "–", "2": "✗"}

RANKS = {0: "Flawless", 15: "Razor sharp", 40: "Sharp", 100: "Steady"}  # By the most dollars.


def dated(day: str, *, short: bool = False) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%b}" if short else f"{when:%A} {when.day} {when:%B %Y}"


def amount(cents: int) -> str:
    return dollars(cents, exact=bool(cents))


def rank(cost: int) -> str:
    return next((name for most, name in RANKS.items() if cost <= most * DOLLAR), "Learning")


def question(hand: DailyHand) -> str:
    return f"Hand {hand.number} of {DECISIONS}, {hand.table}. {hand.question.words}"


def verdict(hand: DailyHand, move: str) -> Verdict:
    best = hand.game.named(hand.best_beside(move))
    if cost := hand.cost(move):
        return Verdict(False, f"That costs {amount(cost)}. Best: {best}. {hand.reason(move)}")
    return Verdict(True, f"{capital(best)}: the best play. {hand.reason(move)}")


def summary(cost: int, card: Scorecard | None) -> str:
    best = f"{card.best_plays} of {DECISIONS} best plays. " if card else ""
    return f"{best}Cost {amount(cost)} at {dollars(STAKE)} a hand."


def in_rows(marks: str) -> list[str]:
    return [marks[start : start + IN_A_ROW] for start in range(0, len(marks), IN_A_ROW)]


def shared(day: str, cost: int, card: Scorecard | None, address: str, scored: bool) -> str:
    """It names no card and no move."""
    rows = ["".join(SIGNS[mark] for mark in row) for row in in_rows(card.marks if card else "")]
    marks = [" ".join(rows)] if rows else []
    heading = f"{NAME}: daily shoe, {day}" + ("" if scored else " (unscored)")
    return "\n".join([heading, summary(cost, card), *marks, address])
