"""Video poker, exactly: all 32 holds of a deal, and a machine's return over all deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb
from operator import truediv

from casino.engine.bets import MAIN
from casino.engine.cards import RANKS, SUITS, Card
from casino.engine.game import Coach
from casino.engine.odds import Advice, Odds
from casino.games.poker.coach.subsets import FIELD, Subsets, subsets_for, without_discards
from casino.games.poker.rules import Machine, PokerRound, hold_move

DRAWS = [comb(47, 5 - hold.bit_count()) for hold in range(32)]


def holds(machine: Machine, hand: Sequence[Card]) -> Advice:
    subsets, advice = subsets_for(machine), Advice({}, topic=" ".join(hand))
    censuses = without_discards(subsets.containing(hand))
    for hold in reversed(range(32)):  # Of tied holds, the one that keeps more is named first.
        move = hold_move(card for n, card in enumerate(hand) if hold >> n & 1)
        counts = subsets.unpack(censuses[hold])
        paid = sum([machine.returns[name] * count for name, count in counts.items()])
        advice.values[move] = paid / DRAWS[hold] - 1
        advice.outcomes[move] = {name: n / DRAWS[hold] for name, n in counts.items() if n}
    return advice


@lru_cache(maxsize=2)
def _pays(machine: Machine) -> Subsets:
    """The same lookups with each census boiled down to what it pays, for when only that matters."""
    pays = copy(subsets_for(machine))
    half = sum(1 << FIELD * n + FIELD - 1 for n in range(len(machine.returns)))

    @cache
    def paid(census: int) -> int:
        counts = pays.unpack(census + half)  # A flush's correction has negative counts.
        return sum(machine.returns[name] * (n - (1 << FIELD - 1)) for name, n in counts.items())

    pays.unsuited = {key: paid(census) for key, census in pays.unsuited.items()}
    pays.flush_extra = {key: paid(census) for key, census in pays.flush_extra.items()}
    return pays


def values_of(machine: Machine, hand: Sequence[Card]) -> Iterator[float]:
    """What each hold returns for a dollar, stake included. Much quicker than `holds`."""
    return map(truediv, without_discards(_pays(machine).containing(hand)), DRAWS)


def distinct_deals() -> Iterator[tuple[list[Card], int]]:
    """The 134,459 deals that differ by more than the names of suits, and how many are like each."""
    for ranks in combinations_with_replacement(RANKS, 5):
        for suits, alike in _suitings(tuple(Counter(ranks).values())):
            yield [Card(rank + suit) for rank, suit in zip(ranks, suits, strict=True)], alike


@cache
def _suitings(shape: tuple[int, ...]) -> list[tuple[str, int]]:
    """For so many cards of each rank: the different ways to give them suits, with their numbers."""
    examples: dict[object, str] = {}
    numbers: Counter[object] = Counter()
    for by_rank in product(*(combinations(SUITS, cards) for cards in shape)):
        pattern = tuple(sorted(tuple(suit in suits for suits in by_rank) for suit in SUITS))
        examples.setdefault(pattern, "".join(map("".join, by_rank)))
        numbers[pattern] += 1
    return [(examples[pattern], number) for pattern, number in numbers.items()]


class PokerCoach(Coach[Machine, PokerRound]):
    def odds(self, rules: Machine) -> Odds:
        total = sum(alike * max(values_of(rules, hand)) for hand, alike in distinct_deals())
        return Odds({MAIN: total / comb(52, 5) - 1})

    def advise(self, played: PokerRound, discards: Sequence[Card], balance: int) -> Advice:
        return holds(played.rules, played.hand)


COACH = PokerCoach()
