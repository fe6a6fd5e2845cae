"""What the trainer remembers. `study` gives the flashcards their meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from casino.engine.money import Cost, Count
from casino.engine.refusal import Refusal


class Menu(NamedTuple):
    """Something that the player chooses for a drill."""

    name: str
    label: str
    wording: Mapping[str, str]  # By value.
    default: str


@dataclass
class Marks:
    answered: Count = 0
    right: Count = 0
    lost: Cost = 0.0  # Cents.


@dataclass
class Progress:
    # By table and then by hand: [box, when it is next due, the loss in millionths of a bet].
    flashcards: dict[str, dict[str, list[Count]]] = field(default_factory=dict)
    marks: dict[str, Marks] = field(default_factory=dict)  # By table, or by counting drill.
    fastest_deck: Cost = 0.0  # Seconds; 0 until a deck has been counted right.
    lessons: list[str] = field(default_factory=list)  # Those that are done.
    choices: dict[str, str] = field(default_factory=dict)  # By menu.

    def chosen(self, menu: Menu) -> str:
        value = self.choices.get(menu.name, "")
        return value if value in menu.wording else menu.default

    def marks_for(self, drill: str) -> Marks:
        return self.marks.get(drill, Marks())

    def mark(self, drill: str, right: bool, cost: float = 0.0) -> None:
        so_far = self.marks_for(drill)
        self.marks[drill] = Marks(so_far.answered + 1, so_far.right + right, so_far.lost + cost)

    def check(self) -> None:
        if any(len(card) != 3 for cards in self.flashcards.values() for card in cards.values()):
            raise Refusal("A flashcard is incomplete.")
        if any(marks.right > marks.answered for marks in self.marks.values()):
            raise Refusal("A drill has more right answers than answers.")
