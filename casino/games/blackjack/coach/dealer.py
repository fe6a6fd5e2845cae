"""The exact chance of each total that the dealer can finish on.

The chance of drawing some cards in a given order depends only on which cards they are. So we list
once every set of cards that the dealer can end with, and in how many orders the rules allow it.
For any shoe, a set's chance is then

    orders × Π perm(in shoe, in set) ÷ perm(shoe's size, set's size)

The product is taken by halves, low cards and high, because the same halves come up again and again.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice, repeat
from math import inf, perm
from operator import itemgetter, mul, truediv

from casino.games.blackjack.coach.counts import ONE, VALUES, Counts, unpack
from casino.games.blackjack.hand import ACE, TEN, Total
from casino.games.blackjack.rules import Blackjack

TOTALS = range(17, 22)
LOW = 4  # Aces to fours.
SHOES_REMEMBERED = 8_000
HALVES_REMEMBERED = 800


def final_hands(upcard: int, rules: Blackjack) -> dict[int, Counter[Counts]]:
    """By total, the sets of cards that join the upcard, with their orders. No bust, no natural."""
    finals: dict[int, Counter[Counts]] = {total: Counter() for total in TOTALS}
    drawing = Counter({(0, upcard, upcard == ACE): 1})
    while drawing:
        longer: Counter[tuple[Counts, int, bool]] = Counter()
        for (cards, hard, has_ace), orders in drawing.items():
            for value in VALUES:
                hand = cards + ONE[value], hard + value, has_ace or value == ACE
                total = Total.counting(*hand[1:])
                natural = not cards and total.value == 21
                if rules.dealer_draws(total):
                    longer[hand] += orders
                elif total.value <= 21 and not natural:
                    finals[total.value][hand[0]] += orders
        drawing = longer
    return finals


def _ways_to_draw(sets: Sequence[bytes]) -> Callable[[bytes], Sequence[float]]:
    """For a run of card values: from their counts in a shoe, the ways to draw each set's share."""
    shares = {share: place for place, share in enumerate(dict.fromkeys(sets))}
    # The spare 0 makes itemgetter give a tuple even for a single set.
    for_each_set = itemgetter(*(shares[share] for share in sets), 0)
    if (half := len(sets[0]) // 2) == 0:
        return cache(lambda counts: for_each_set([float(perm(counts[0], n)) for (n,) in shares]))
    low = _ways_to_draw([share[:half] for share in shares])
    high = _ways_to_draw([share[half:] for share in shares])

    @lru_cache(maxsize=HALVES_REMEMBERED)
    def ways(counts: bytes) -> Sequence[float]:
        return tuple(for_each_set(list(map(mul, low(counts[:half]), high(counts[half:])))))

    return ways


def _sums(terms: Iterator[float], lengths: Sequence[int]) -> Iterator[float]:
    """Of the first so many, of the next so many, and so on."""
    return map(sum, map(islice, repeat(terms), lengths))


class Dealer:
    def __init__(self, upcard: int, rules: Blackjack) -> None:
        finals = final_hands(upcard, rules)
        # Sets of one total and size share a divisor, so they are added up first, as a run.
        runs = [
            (total, size, list(run))
            for total in TOTALS
            for size, run in groupby(finals[total], key=lambda cards: sum(unpack(cards)))
        ]
        sets = [unpack(cards) for *_, run in runs for cards in run]
        orders = [finals[total][cards] for total, _, run in runs for cards in run]
        self._set_sizes = [size for _, size, _ in runs]
        self._sets_by_run = [len(run) for *_, run in runs]
        self._runs_by_total = [sum(run[0] == total for run in runs) for total in TOTALS]
        self._low = _ways_to_draw([cards[:LOW] for cards in sets])
        high = _ways_to_draw([cards[LOW:] for cards in sets])
        self._high = lru_cache(HALVES_REMEMBERED)(lambda half: tuple(map(mul, high(half), orders)))
        self.hole_for_natural = {ACE: TEN, TEN: ACE}.get(upcard)
        self._draws = lru_cache(maxsize=40)(self._all_draws)
        self.chances = lru_cache(maxsize=SHOES_REMEMBERED)(self._chances)
        self.standing = lru_cache(maxsize=SHOES_REMEMBERED)(self._standing)

    def natural(self, shoe: Counts) -> float:
        if not self.hole_for_natural:
            return 0.0
        counts = unpack(shoe)
        return counts[self.hole_for_natural - 1] / (sum(counts) or 1)

    def _all_draws(self, size: int) -> list[float]:
        return [float(perm(size, cards)) or inf for cards in self._set_sizes]

    def _chances(self, shoe: Counts) -> tuple[float, ...]:
        """Of 17, 18, 19, 20 and 21. What they and a natural leave is the chance of a bust."""
        counts = unpack(shoe)
        ways = map(mul, self._low(counts[:LOW]), self._high(counts[LOW:]))
        chances = map(truediv, _sums(ways, self._sets_by_run), self._draws(sum(counts)))
        return tuple(_sums(chances, self._runs_by_total))

    def _standing(self, shoe: Counts) -> list[float]:
        """By the player's total: the chance of winning, less that of losing to a drawn hand."""
        chances = self.chances(shoe)
        value = 1.0 - self.natural(shoe) - 2 * sum(chances)
        values = [value] * TOTALS[0]
        for chance in chances:
            values.append(value + chance)
            value += 2 * chance
        return values


@lru_cache(maxsize=4)
def dealer_with(upcard: int, hits_soft_17: bool) -> Dealer:
    return Dealer(upcard, Blackjack(hits_soft_17=hits_soft_17))
