"""What the trainer remembers. `casino.coach.study` gives it meaning."""

from dataclasses import dataclass, field
from typing import Literal

from casino.games.catalogue import listing
from casino.storage.codec import Cost, Count


@dataclass
class Marks:
    answered: Count = 0
    right: Count = 0
    lost: Cost = 0.0  # Cents.

    def add(self, right: bool, cost: float = 0.0) -> None:
        self.answered += 1
        self.right += right
        self.lost += cost


@dataclass
class Progress:
    # By table and then by hand: [box, when it is next due, the loss in millionths of a bet].
    flashcards: dict[str, dict[str, list[Count]]] = field(default_factory=dict)
    marks: dict[str, Marks] = field(default_factory=dict)  # By table, or by counting drill.
    fastest_deck: Cost = 0.0  # Seconds; 0 until a deck has been counted right.
    lesson_done: bool = False
    table: str = "vegas"
    hands: Literal["all", "hard", "soft", "pair", "surrender"] = "all"
    machine: str = "jacks-9-6"
    flash_speed: Literal["slow", "steady", "quick"] = "steady"
    flash_size: Literal["single", "pair"] = "single"

    def marks_for(self, drill: str) -> Marks:
        return self.marks.setdefault(drill, Marks())

    def check(self) -> None:
        if (listing(self.table).game, listing(self.machine).game) != ("blackjack", "poker"):
            raise ValueError("The trainer is set to the wrong kind of table.")
        if any(len(card) != 3 for cards in self.flashcards.values() for card in cards.values()):
            raise ValueError("A flashcard is incomplete.")
        if any(marks.right > marks.answered for marks in self.marks.values()):
            raise ValueError("A drill has more right answers than answers.")
