"""What a player calls a hold: "a low pair", "three to a straight flush, one gap"."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from casino.engine.cards import Card
from casino.games.poker.ranking import ACE, DEUCE, JACK, TEN
from casino.games.poker.rules import NOTHING, Machine

NUMBERS = ("no", "one", "two", "three", "four")
NO_DRAW = ("pair", "jacks or better", "two pair", "three of a kind", NOTHING)  # Held as five cards.
_RUNS = [set(range(low, low + 5)) for low in range(2, 11)]
_WHEEL = {ACE, 2, 3, 4, 5}


class Kind(NamedTuple):
    family: str
    detail: str = ""  # What tells it from the rest of its family.
    wilds: int = 0  # Deuces among the cards held. The family's count of cards includes them.

    @property
    def words(self) -> str:
        return f"{self.family}, {self.detail}" if self.detail else self.family


def kind_of(machine: Machine, held: Sequence[Card]) -> Kind | None:
    """None for a hold that has no name, because no pay table is likely to call for it."""
    suits = {card.suit for card in held if not machine.is_wild(card)}
    return kind_from(machine, [card.height for card in held], len(suits) <= 1)


def with_a_kicker(machine: Machine, held: Sequence[Card]) -> Kind | None:
    """The pairs or set in a hold that keeps one odd card beside them."""
    heights = Counter(card.height for card in held)
    alike = [card for card in held if heights[card.height] > 1 or machine.is_wild(card)]
    return kind_of(machine, alike) if alike and len(alike) == len(held) - 1 else None


def kind_from(machine: Machine, heights: Sequence[int], suited: bool) -> Kind | None:
    cards = sorted((h for h in heights if h != DEUCE or not machine.deuces_wild), reverse=True)
    wilds = len(heights) - len(cards)
    if len(heights) == 5:
        made = machine.category(heights, suited)
        bare_four = made.startswith("four") and "with" not in made  # The fifth card adds nothing.
        return None if made in NO_DRAW or bare_four else Kind(_a(made), "", wilds)
    if not cards:
        return Kind(_counted(wilds, "deuce") if wilds else "five new cards", "", wilds)
    alike = len(set(cards)) < len(cards) or (len(cards) == 1 and wilds > 0)
    named = _of_a_kind(machine, cards, wilds) if alike else _draw(machine, cards, wilds, suited)
    return Kind(*named, wilds) if named else None


def _a(category: str) -> str:
    return category if category.split()[0] in ("four", "five") else f"a {category}"


def _counted(number: int, noun: str) -> str:
    return f"{NUMBERS[number]} {noun}" if number < 2 else f"{NUMBERS[number]} {noun}s"


def _spelt(cards: Sequence[int]) -> str:
    return "-".join({ACE: "A", 13: "K", 12: "Q", JACK: "J"}.get(h, str(h)) for h in cards)


def _of_a_kind(machine: Machine, cards: list[int], wilds: int) -> tuple[str, str] | None:
    shape, height = sorted(Counter(cards).values()), cards[0]
    if shape == [2, 2]:
        return "two pair", ""
    if len(shape) > 1 or len(cards) == 1:
        return None
    if len(cards) + wilds == 4:
        return "four of a kind", ""
    group = "aces" if height == ACE else "2s to 4s" if height <= 4 else ""
    if len(cards) + wilds == 3:
        return "three of a kind", "" if machine.deuces_wild else group or "5s to kings"
    if not _highs_pay(machine):
        return "a pair", ""
    if height >= JACK:
        return "a high pair", group or ("kings" if height == 13 else "jacks or queens")
    return "a low pair", group or "5s to 10s"


def _highs_pay(machine: Machine) -> bool:
    return "jacks or better" in machine.returns


def _draw(machine: Machine, cards: list[int], wilds: int, suited: bool) -> tuple[str, str] | None:
    """Different cards. A run that the end of the ranks cuts short counts as having gaps."""
    size, highs = len(cards) + wilds, sum(height >= JACK for height in cards)
    lowest = 3 if machine.deuces_wild else 2  # No run is helped by a gap that only a deuce fills.
    runs = sum(set(cards) <= run for run in _RUNS if min(run) >= lowest)
    short = (set(cards) <= _WHEEL and machine.ace_low) or set(cards) <= _RUNS[0]
    runs = runs + (set(cards) <= _WHEEL and machine.ace_low and not machine.deuces_wild) or short
    gaps = _counted(6 - len(cards) - runs, "gap") if runs and len(cards) > 1 else ""
    high = _counted(highs, "high card") if _highs_pay(machine) else ""
    to = f"{NUMBERS[size]} to"
    if size == 1 and not _highs_pay(machine):
        return None if machine.deuces_wild else ("one card", _spelt(cards))
    if size == 1:
        return ("one high card", _spelt(cards)) if highs else None
    if suited and min(cards) >= TEN:
        with_ace = "with an ace" if ACE in cards else "no ace"
        return f"{to} a royal", _spelt(cards) if size == 2 else "" if size == 4 else with_ace
    if suited and runs and size > 2:
        return f"{to} a straight flush", " and ".join(
            filter(None, [gaps, high if size == 3 else ""])
        )
    if suited and size > 2 and not wilds:
        return f"{to} a flush", high
    if size == 4 and runs and not wilds:
        return f"four to an {'open' if runs > 1 else 'inside'} straight", high
    if (
        min(cards) >= TEN
        and not wilds
        and highs >= size - 1
        and (highs == size or ACE not in cards)
    ):
        return (f"{NUMBERS[size]} high cards" if highs == size else f"{to} a straight"), _spelt(
            cards
        )
    return None
