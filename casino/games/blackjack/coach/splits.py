"""The value of splitting, and of splitting again whenever another match comes.

Averages add up, so each hand can be valued alone, given what is known of the other hands' second
cards: how many matched the pair (*hits*) and how many did not (*misses*).
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from casino.games.blackjack.coach.counts import ONE, Counts, draws, unpack

# In a shoe this large, each further match removed shifts a hand's value by almost the same
# amount. Carrying that shift on, instead of solving again, makes a split three times as quick.
LARGE_SHOE = 80
# In one this large, that shift is so slight that a `SteadySolver` finds it well enough.
VERY_LARGE_SHOE = 200


class Splitting(NamedTuple):
    """How far a split can go."""

    hands: int  # The most hands that this one may become.
    matches: int  # Unseen cards that would pair with it again.


# The value of one hand: from a shoe, its second card, and whether the shoe has lost that already.
TwoCards = Callable[[Counts, int, bool], float]


def split_value(
    shoe: Counts, card: int, splitting: Splitting, exact: TwoCards, steady: TwoCards
) -> float:
    size = sum(unpack(shoe))

    @cache
    def solved(two_cards: TwoCards, paired: bool, hits: int) -> float:
        rest = shoe - hits * ONE[card]
        if paired:
            return two_cards(rest, card, True)
        return sum(chance * two_cards(rest, n, False) for n, chance in draws(rest))

    def one_hand(paired: bool, hits: int) -> float:
        if size <= VERY_LARGE_SHOE or hits == paired:
            return solved(exact, paired, hits)
        shift = solved(steady, paired, hits) - solved(steady, paired, int(paired))
        return solved(exact, paired, int(paired)) + shift

    return resplit_value(size, splitting.matches, splitting.hands, one_hand)


def resplit_value(
    size: float, matches: float, most_hands: int, one_hand: Callable[[bool, int], float]
) -> float:
    """`one_hand(paired, hits)` is a hand's value with a match, which `hits` counts, or any card."""

    def match_chance(hits: int, misses: int) -> float:
        return max(matches - hits, 0) / (size - hits - misses) if size > hits + misses else 0.0

    @cache
    def hand(paired: bool, hits: int, misses: int) -> float:
        """One hand, with a match or with any card, once `hits` and `misses` have been dealt."""
        if misses:
            return given_a_miss(hand(paired, hits, misses - 1), paired, hits, misses - 1)
        if size > LARGE_SHOE and hits - paired >= 2:
            return 2 * hand(paired, hits - 1, 0) - hand(paired, hits - 2, 0)
        return one_hand(paired, hits)

    def given_a_miss(on_any_card: float, paired: bool, hits: int, misses: int) -> float:
        """Any card is a match or a miss, so take away the matches' share."""
        chance = match_chance(hits, misses)
        if chance in (0.0, 1.0):
            return on_any_card
        return (on_any_card - chance * hand(paired, hits + 1, misses)) / (1.0 - chance)

    def deal(hits: int, misses: int) -> float:
        """Deal second cards until each hand has a miss or no more splits are allowed."""
        hands = 2 + hits
        if misses == hands or hands >= most_hands:
            value = (hands - misses) * hand(False, hits, misses) if misses < hands else 0.0
            if misses:
                others = hits, misses - 1
                value += misses * given_a_miss(hand(False, *others), True, *others)
            return value
        chance = match_chance(hits, misses)
        again = chance * deal(hits + 1, misses) if chance > 0 else 0.0
        return again + ((1.0 - chance) * deal(hits, misses + 1) if chance < 1 else 0.0)

    return deal(0, 0)
