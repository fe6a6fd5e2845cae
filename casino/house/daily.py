"""What is kept of the daily shoe. It knows no game, so the lobby can ask how today stands.

All is filed by the date's text, and nothing compares one date with another. So a clock that jumps
either way can neither reopen a day nor close one.
"""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from casino.engine.money import DOLLAR, Count, dollars
from casino.engine.refusal import Refusal
from casino.engine.wording import quoted

DECISIONS = 20
STAKE = 100 * DOLLAR  # On every hand.
BLUNDER = 10 * DOLLAR  # A mistake that costs less is a slip.
MARKS = {"0": "best", "1": "slip", "2": "blunder"}
PICKS = "0123456789abcdefghijklmnopqrstuv"  # A letter for each of a decision's moves.
CARDS_KEPT = 100
DAYS_KEPT = 3_660


def read_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise Refusal(f"{quoted(text)} is not a date. Write one like 2026-03-14.")


def mark_for(cost: int) -> str:
    return "2" if cost >= BLUNDER else "1" if cost else "0"


class Scorecard(NamedTuple):
    """One try, with a character for each answer so far."""

    seal: Count = 0  # A checksum of the hands, since a later release may deal others.
    picks: str = ""
    marks: str = ""
    cost: Count = 0  # Cents.

    @property
    def answered(self) -> int:
        return len(self.marks)

    @property
    def done(self) -> bool:
        return self.answered == DECISIONS

    @property
    def best_plays(self) -> int:
        return self.marks.count("0")

    def after(self, seal: int, pick: int, cost: int) -> "Scorecard":
        """A try whose hands changed under it keeps its marks, but matches no seal."""
        kept = seal if seal == self.seal or not self.answered else 0
        picks, marks = self.picks + PICKS[pick], self.marks + mark_for(cost)
        return Scorecard(kept, picks, marks, self.cost + cost)


class State(NamedTuple):
    """How a day stands."""

    answered: int = 0
    cost: int = 0  # Cents, so far.

    @property
    def done(self) -> bool:
        return self.answered == DECISIONS

    @property
    def words(self) -> str:
        if not self.done:
            return f"{self.answered} of {DECISIONS}" if self.answered else "Not played"
        return f"Done: cost {dollars(self.cost, exact=True)}" if self.cost else "Done: flawless"


@dataclass
class Daily:
    """Both are by date, in the order of play."""

    # Every day whose hands have been seen: its score, or None if it has none.
    days: dict[str, Count | None] = field(default_factory=dict)
    cards: dict[str, Scorecard] = field(default_factory=dict)  # The latest scored tries.

    def state(self, day: str) -> State:
        """`day` is as `Device.today` gives it."""
        if (cost := self.days.get(day)) is not None:
            return State(DECISIONS, cost)
        card = self.cards.get(day, Scorecard())
        return State(card.answered, card.cost)

    def scores(self, day: str, today: str) -> bool:
        """Whether answers count: a try begins on its own day, once, and may end on any."""
        if day in self.cards:
            return not self.cards[day].done
        return day == today and day not in self.days

    def see(self, day: str) -> None:
        self.days.setdefault(day, None)
        if len(self.days) > DAYS_KEPT:
            oldest = next(iter(self.days))
            del self.days[oldest]
            self.cards.pop(oldest, None)

    def keep(self, day: str, card: Scorecard) -> None:
        self.see(day)
        self.cards[day] = card
        if card.done:
            self.days[day] = card.cost
        if len(self.cards) > CARDS_KEPT:
            del self.cards[next(iter(self.cards))]

    def check(self) -> None:
        for day in self.days:
            read_day(day)
        for day, card in self.cards.items():
            legible = set(card.picks) <= set(PICKS) and set(card.marks) <= set(MARKS)
            whole = len(card.picks) == card.answered <= DECISIONS
            agrees = day in self.days and self.days[day] == (card.cost if card.done else None)
            if not (legible and whole and agrees):
                raise Refusal(f"The daily shoe of {quoted(day)} does not add up.")
