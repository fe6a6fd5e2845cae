"""What a player calls a hold: "a low pair", "three to a straight flush, one gap"."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from casino.engine.cards import Card
from casino.games.poker.ranking import ACE, JACK, KING, TEN
from casino.games.poker.rules import NOTHING, Machine

NUMBERS = ("no", "one", "two", "three", "four")
NEW_CARDS, JOKER_ALONE = "five new cards", "the joker alone"
# These are never held as five cards.
NO_DRAW = ("pair", "jacks or better", "kings or better", "two pair", "three of a kind", NOTHING)
_RUNS = [set(range(low, low + 5)) for low in range(2, 11)]
_WHEEL = {ACE, 2, 3, 4, 5}


class Kind(NamedTuple):
    family: str
    detail: str = ""  # What tells it from the rest of its family.
    wilds: int = 0  # Wild ones among the cards held. The family's count of cards includes them.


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
    cards = sorted((h for h in heights if h != machine.wild), reverse=True)
    wilds = len(heights) - len(cards)
    if len(heights) == 5:
        made = machine.category(heights, suited)
        bare_four = made.startswith("four") and "with" not in made  # The fifth card adds nothing.
        return None if made in NO_DRAW or bare_four else Kind(_a(made), "", wilds)
    if not cards:
        alone = JOKER_ALONE if machine.joker else _counted(wilds, "deuce")
        return Kind(alone if wilds else NEW_CARDS, "", wilds)
    if machine.joker and wilds and len(cards) == 1:
        family = "a high pair" if cards[0] >= KING else "the joker and one card"
        return Kind(family, _spelt(cards), wilds)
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
        return "three of a kind", "" if machine.wild else group or "5s to kings"
    if not _highs_pay(machine):
        return "a pair", ""
    if machine.joker:
        return "a high pair" if height >= KING else "a low pair", ""
    if height >= JACK:
        return "a high pair", group or ("kings" if height == 13 else "jacks or queens")
    return "a low pair", group or "5s to 10s"


def _highs_pay(machine: Machine) -> bool:
    return machine.joker or "jacks or better" in machine.returns


def _lowest_high(machine: Machine) -> int:
    return KING if machine.joker else JACK


def _straights(machine: Machine, cards: list[int]) -> int:
    """How many straights hold these cards. With deuces wild, those with a 2 are a last resort."""
    low = [_RUNS[0], _WHEEL] if machine.ace_low else [_RUNS[0]]
    with_a_deuce, others = (sum(set(cards) <= run for run in runs) for runs in (low, _RUNS[1:]))
    return (others or min(with_a_deuce, 1)) if machine.deuces_wild else others + with_a_deuce


def _high_cards(machine: Machine, cards: list[int]) -> str:
    highs = sum(height >= _lowest_high(machine) for height in cards)
    return _counted(highs, "high card") if _highs_pay(machine) else ""


def _draw(machine: Machine, cards: list[int], wilds: int, suited: bool) -> tuple[str, str] | None:
    """Different cards, from the highest down."""
    if len(cards) > 1:
        in_suit = _suited(machine, cards, wilds) if suited else None
        if in_suit or (wilds and not machine.joker):
            return in_suit
        return _joker_straight(machine, cards) if wilds else _unsuited(machine, cards)
    if _highs_pay(machine):
        return ("one high card", _spelt(cards)) if cards[0] >= _lowest_high(machine) else None
    return None if machine.deuces_wild else ("one card", _spelt(cards))


def _suited(machine: Machine, cards: list[int], wilds: int) -> tuple[str, str] | None:
    size, high = len(cards) + wilds, _high_cards(machine, cards)
    if min(cards) >= TEN:
        details = {2: _spelt(cards), 3: "with an ace" if ACE in cards else "no ace", 4: ""}
        if machine.joker and size > 2:
            details[size] = high
        return f"{NUMBERS[size]} to a royal", details[size]
    if size == 2:
        return None
    if straights := _straights(machine, cards):
        gaps = _counted(6 - len(cards) - straights, "gap")  # One for each straight that it lacks.
        detail = f"{gaps} and {high}" if high and (size == 3 or machine.joker) else gaps
        return f"{NUMBERS[size]} to a straight flush", detail
    if wilds and not (machine.joker and size == 4):
        return None
    return f"{NUMBERS[size]} to a flush", high


def _joker_straight(machine: Machine, cards: list[int]) -> tuple[str, str] | None:
    if len(cards) == 3 and (straights := _straights(machine, cards)):
        gaps = _counted(3 - straights, "gap")
        return "four to a straight", f"{gaps} and {_high_cards(machine, cards)}"
    return None


def _unsuited(machine: Machine, cards: list[int]) -> tuple[str, str] | None:
    if len(cards) == 4 and (straights := _straights(machine, cards)):
        shape = "open" if straights > 1 else "inside"
        return f"four to an {shape} straight", _high_cards(machine, cards)
    if min(cards) >= _lowest_high(machine):
        return f"{NUMBERS[len(cards)]} high cards", _spelt(cards)
    if min(cards) == TEN and ACE not in cards and not machine.joker:
        return f"{NUMBERS[len(cards)]} to a straight", _spelt(cards)
    return None
