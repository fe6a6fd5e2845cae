"""The side bets, which the first cards decide: what wins them, and how often."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from math import perm, prod

from casino.engine.bets import Spot, by_name
from casino.engine.cards import DECK, RANKS, SUITS, Card
from casino.engine.money import DOLLAR

THREE, PAIRS = "21+3", "pairs"
PAYS = {
    THREE: {
        "suited three of a kind": 100,
        "straight flush": 40,
        "three of a kind": 30,
        "straight": 10,
        "flush": 5,
    },
    PAIRS: {"suited pair": 25, "same-colour pair": 12, "mixed pair": 6},
}
SIDE_SPOTS = by_name(*(Spot(name, limits=(DOLLAR, 100 * DOLLAR)) for name in PAYS))

_RUNS = {frozenset(("A" + RANKS)[low : low + 3]) for low in range(len(RANKS) - 1)}
_RED = "dh"

FirstCards = tuple[Card, ...]  # The player's two, and then the upcard.


def _poker_hand(cards: FirstCards) -> str | None:
    ranks, suited = {card.rank for card in cards}, len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return "suited three of a kind" if suited else "three of a kind"
    if ranks in _RUNS:
        return "straight flush" if suited else "straight"
    return "flush" if suited else None


def _pair(first: Card, second: Card) -> str | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return "suited pair"
    return "same-colour pair" if (first.suit in _RED) == (second.suit in _RED) else "mixed pair"


def made(spot: str, cards: FirstCards) -> str | None:
    """The line of the spot's pay table that these cards make, if any."""
    return _poker_hand(cards) if spot == THREE else _pair(*cards[:2])


def net_on(spot: str, stake: int, cards: FirstCards) -> int:
    line = made(spot, cards)
    return stake * PAYS[spot][line] if line else -stake


def net_of(stakes: Mapping[str, int], cards: FirstCards) -> int:
    """On whichever of these stakes are side bets."""
    return sum(net_on(spot, stakes[spot], cards) for spot in PAYS if spot in stakes)


@cache
def alike_ranks() -> list[list[Sequence[str]]]:
    """Every three ranks in order, in groups that no side bet can tell apart."""
    groups: dict[object, list[Sequence[str]]] = {}
    for ranks in product(RANKS, repeat=3):
        shape = tuple(map(ranks.index, ranks)), frozenset(ranks) in _RUNS
        groups.setdefault(shape, []).append(ranks)
    return list(groups.values())


def in_every_suit(ranks: Sequence[str]) -> list[FirstCards]:
    return list(product(*([Card(rank + suit) for suit in SUITS] for rank in ranks)))


@cache
def deals(decks: int) -> list[tuple[FirstCards, float]]:
    """One deal for each way that the side bets can end, with that way's chance off a full shoe."""
    ways: Counter[FirstCards] = Counter()
    examples: dict[object, FirstCards] = {}
    for group in alike_ranks():
        for cards in in_every_suit(group[0]):
            example = examples.setdefault(tuple(made(spot, cards) for spot in PAYS), cards)
            ways[example] += len(group) * prod(perm(decks, cards.count(c)) for c in set(cards))
    return [(cards, n / perm(decks * len(DECK), 3)) for cards, n in ways.items() if n]


def chance_of(spot: str, line: str | None, decks: int) -> float:
    return sum(chance for cards, chance in deals(decks) if made(spot, cards) == line)


def gain(spot: str, decks: int) -> float:
    """The average net per dollar."""
    return sum(chance * net_on(spot, 1, cards) for cards, chance in deals(decks))


def variance(stakes: Mapping[str, int], decks: int) -> float:
    """Of the side bets together, since a pair helps both."""
    if not stakes.keys() & PAYS:
        return 0.0
    nets = [(net_of(stakes, cards), chance) for cards, chance in deals(decks)]
    mean = sum(net * chance for net, chance in nets)
    return sum(chance * (net - mean) ** 2 for net, chance in nets)
