"""The questions that drill the count."""

from random import Random
from typing import NamedTuple

from casino.engine.cards import DECK, Card
from casino.trainer.progress import Menu

CHOICES = 6
FLASHES = 10
SHOE_DECKS = 6

PACE = Menu("flash_speed", "Pace", {"slow": "Slow", "steady": "Steady", "quick": "Quick"}, "steady")
GROUPS = Menu("flash_size", "Cards", {"single": "Singly", "pair": "In pairs"}, "single")


def choices(answer: int, rng: Random, how_many: int = CHOICES) -> range:
    """Neighbouring numbers, with the answer anywhere among them."""
    lowest = answer - rng.randrange(how_many)
    return range(lowest, lowest + how_many)


def in_groups(cards: list[Card], size: int) -> list[list[Card]]:
    return [cards[n : n + size] for n in range(0, len(cards), size)]


def flash_run(rng: Random, size: int) -> list[list[Card]]:
    return in_groups(rng.sample(DECK, FLASHES * size), size)


def deck_run(rng: Random, size: int) -> list[list[Card]]:
    """A whole deck counts to zero, so four cards are kept back."""
    return in_groups(rng.sample(DECK, len(DECK) - 4), size)


class Tray(NamedTuple):
    running: int
    half_decks_dealt: int

    @property
    def decks_left(self) -> float:
        return SHOE_DECKS - self.half_decks_dealt / 2

    @property
    def answer(self) -> int:
        return round(self.running / self.decks_left)


def tray(rng: Random) -> Tray:
    """One whose true count is clearly nearest to one whole number."""
    while True:
        question = Tray(rng.randint(-10, 16), rng.randint(2, 2 * SHOE_DECKS - 2))
        exact = question.running / question.decks_left
        if question.running and abs(exact) <= 8 and abs(exact - question.answer) < 0.35:
            return question
