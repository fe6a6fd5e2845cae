"""The exact value of each move for one hand, by following every card that could come.

The hole card is unseen, so it may as well be dealt last. After a peek we know one thing about it:
it makes no natural. Rather than condition each draw on that, every outcome below is weighted by
the chance that the peek would have found nothing, and `values` divides by that chance once.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property

from casino.games.blackjack.coach.counts import ONE, Counts, draws
from casino.games.blackjack.coach.dealer import dealer_with
from casino.games.blackjack.coach.splits import Splitting, split_value
from casino.games.blackjack.hand import ACE
from casino.games.blackjack.rules import SEVEN_CARD_BONUS, SEVEN_CARDS, Blackjack


class Solver:
    """For one table, upcard and bet. A hand is its hard total, any ace, and its length."""

    def __init__(
        self,
        rules: Blackjack,
        upcard: int,
        bet: int,
        *,
        from_split: bool = False,
        spare_stakes: int = 99,
    ) -> None:
        self.rules, self.upcard, self.bet = rules, upcard, bet
        self.dealer = dealer_with(upcard, rules.hits_soft_17)
        self._peeked = rules.peeks_under(upcard)
        self._from_split, self._spare_stakes = from_split, spare_stakes
        self._longest = SEVEN_CARDS if rules.seven_card_bonus else 99
        self._known: dict[tuple[Counts, int, bool, int], float] = {}

    def values(
        self, shoe: Counts, hand: Sequence[int], moves: Collection[str], splitting: Splitting
    ) -> dict[str, float]:
        """`shoe` is every unseen card, the hole card too."""
        state = shoe, sum(hand), ACE in hand, len(hand)
        weighted: dict[str, Callable[[], float]] = {
            "hit": lambda: self._hit(*state),
            "stand": lambda: self._end(*state, stake=1),
            "double": lambda: self._double(*state),
            "split": lambda: self._split(shoe, hand[0], splitting),
            "surrender": lambda: self._surrender(shoe),
        }
        live = self.live(shoe) or 1.0  # With nothing but naturals left, no decision arises.
        return {move: value() / live for move, value in weighted.items() if move in moves}

    def bonus_in_a_hit(self, shoe: Counts, hand: Sequence[int]) -> float:
        """How much of a hit's value is owed to the seven-card bonus."""
        state = shoe, sum(hand), ACE in hand, len(hand)
        return (self._hit(*state) - self._without_bonus._hit(*state)) / (self.live(shoe) or 1.0)

    @cached_property
    def _without_bonus(self) -> "Solver":
        rules = replace(self.rules, seven_card_bonus=False)
        return Solver(
            rules,
            self.upcard,
            self.bet,
            from_split=self._from_split,
            spare_stakes=self._spare_stakes,
        )

    def live(self, shoe: Counts) -> float:
        """The chance that the round gets past the peek."""
        return 1.0 - self.dealer.natural(shoe) if self._peeked else 1.0

    def beats(self, shoe: Counts, total: int) -> tuple[float, float]:
        """The chances that standing wins and that it loses, leaving out the dealer's natural."""
        chances = self.dealer.chances(shoe)
        loses = sum(chances[max(total - 16, 0) :])
        ties = chances[total - 17] if total >= 17 else 0.0
        return 1.0 - self.dealer.natural(shoe) - loses - ties, loses

    def _end(self, shoe: Counts, hard: int, ace: bool, cards: int, stake: int) -> float:
        """A hand that takes no more cards."""
        if hard > 21:
            return -stake * self.live(shoe)
        if cards >= self._longest:
            return SEVEN_CARD_BONUS / self.bet * self.live(shoe)
        total = hard + 10 if ace and hard <= 11 else hard
        natural = self.dealer.natural(shoe)
        if total == 21 and self.rules.wins_at_21:
            return stake * (1.0 - natural)
        wins, loses = self.beats(shoe, total)
        return stake * (wins - loses - (0.0 if self._peeked else natural))

    def _surrender(self, shoe: Counts) -> float:
        at_risk = self.rules.surrender_at_risk(self.upcard)
        return -0.5 * (self.live(shoe) + (self.dealer.natural(shoe) if at_risk else 0.0))

    def _hit(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        value = 0.0
        for card, chance in draws(shoe):
            if hard + card > 21:
                value -= chance * self.live(shoe - ONE[card])
            else:
                value += chance * self._best(
                    shoe - ONE[card], hard + card, ace or card == ACE, cards + 1
                )
        return value

    def _double(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        return sum(
            chance * self._end(shoe - ONE[card], hard + card, ace or card == ACE, cards + 1, 2)
            for card, chance in draws(shoe)
        )

    def _best(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        """A hand played on as well as it can be, by hitting, standing or doubling."""
        state = shoe, hard, ace, cards
        if state in self._known:
            return self._known[state]
        total = hard + 10 if ace and hard <= 11 else hard
        if total == 21 or cards >= self._longest:
            value = self._end(*state, stake=1)
        else:
            value = self._hit(*state)
            # Under 17 a card that cannot bust the hand cannot hurt it, so standing is no better.
            if total >= 17 or hard > 11 or cards + 1 == self._longest or not shoe:
                value = max(value, self._end(*state, stake=1))
            if self._spare_stakes and self.rules.may_double(total, cards, self._from_split):
                value = max(value, self._double(*state))
        self._known[state] = value
        return value

    def _split(self, shoe: Counts, card: int, splitting: Splitting) -> float:
        half = Solver(
            self.rules, self.upcard, self.bet, from_split=True, spare_stakes=self._spare_stakes - 1
        )
        one_card_only = card == ACE and not self.rules.hit_split_aces

        def two_cards(rest: Counts, second: int) -> float:
            state = rest, card + second, ACE in (card, second), 2
            return half._end(*state, stake=1) if one_card_only else half._best(*state)

        return split_value(shoe, card, splitting, two_cards)
