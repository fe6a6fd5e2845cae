"""The exact value of each move for one hand, by following every card that could come.

The hole card is unseen, so it may as well be dealt last. After a peek we know one thing about it:
it makes no natural. Rather than condition each draw on that, every outcome below is weighted by
the chance that the peek would have found nothing, and `values` divides by that chance once.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from operator import mul

from casino.games.blackjack.coach.counts import ONE, VALUES, Counts, draws, unpack
from casino.games.blackjack.coach.dealer import dealer_with
from casino.games.blackjack.coach.splits import Splitting, TwoCards, split_value
from casino.games.blackjack.hand import ACE
from casino.games.blackjack.rules import SEVEN_CARD_BONUS, SEVEN_CARDS, Blackjack

# Taking a card from the shoe changes a round only if that very card would have been drawn later.
# Later cards add up to 41 points at most, and the change is from a loss to a win at most. So this,
# over the points in the shoe, is the most that the card can sway a hand's value.
SWAY = 2 * 41


class Solver:
    """For one table, upcard and bet. A hand is its hard total, any ace, and its length."""

    taken: Sequence[Counts] = ONE  # What drawing each value takes from the shoe.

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

    def beats(self, shoe: Counts, total: int) -> float:
        """The chance that standing wins, leaving out the dealer's natural."""
        chances = self.dealer.chances(shoe)
        loses = sum(chances[max(total - 16, 0) :])
        ties = chances[total - 17] if total >= 17 else 0.0
        return 1.0 - self.dealer.natural(shoe) - loses - ties

    def _end(self, shoe: Counts, hard: int, ace: bool, cards: int, stake: int) -> float:
        """A hand that takes no more cards."""
        if hard > 21:
            return -stake * self.live(shoe)
        if cards >= self._longest:
            return SEVEN_CARD_BONUS / self.bet * self.live(shoe)
        total = hard + 10 if ace and hard <= 11 else hard
        if total == 21 and self.rules.wins_at_21:
            return stake * (1.0 - self.dealer.natural(shoe))
        unseen_natural = 0.0 if self._peeked else self.dealer.natural(shoe)
        return stake * (self.dealer.standing(shoe)[total] - unseen_natural)

    def _surrender(self, shoe: Counts) -> float:
        at_risk = self.rules.surrender_at_risk(self.upcard)
        return -0.5 * (self.live(shoe) + (self.dealer.natural(shoe) if at_risk else 0.0))

    def _hit(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        counts, value = unpack(shoe), 0.0
        for card, count in enumerate(counts[: 21 - hard], 1):
            if count:
                drawn = shoe - self.taken[card], hard + card, ace or card == ACE, cards + 1
                value += count * self._best(*drawn)
        return (value - self._busts(counts, hard)) / (sum(counts) or 1)

    def _busts(self, counts: bytes, hard: int) -> float:
        """How many cards bust the hand, each weighted by the chance of getting past the peek."""
        busts = sum(counts[21 - hard :])
        if not (busts and self._peeked and (hole := self.dealer.hole_for_natural)):
            return busts
        holes = counts[hole - 1]
        return busts - holes * (busts - (hard + hole > 21)) / ((sum(counts) - 1) or 1)

    def _double(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        return sum(
            chance
            * self._end(shoe - self.taken[card], hard + card, ace or card == ACE, cards + 1, 2)
            for card, chance in draws(shoe)
        )

    def _best(self, shoe: Counts, hard: int, ace: bool, cards: int) -> float:
        """A hand played on as well as it can be, by hitting, standing or doubling."""
        state = shoe, hard, ace, cards
        if state in self._known:
            return self._known[state]
        total = hard + 10 if ace and hard <= 11 else hard
        finished = total == 21 or cards >= self._longest
        # Under 17 a card that cannot bust the hand cannot hurt it, so standing is no better.
        may_stand = finished or total >= 17 or hard > 11 or cards + 1 == self._longest or not shoe
        value = self._end(*state, stake=1) if may_stand else -inf
        if not finished and not (hard > 11 and self._plainly_stands(shoe, hard, value)):
            value = max(value, self._hit(*state))
            if self._spare_stakes and self.rules.may_double(total, cards, self._from_split):
                value = max(value, self._double(*state))
        self._known[state] = value
        return value

    def _plainly_stands(self, shoe: Counts, hard: int, standing: float) -> bool:
        """Whether standing beats the most that a draw could be worth, which spares following it.

        That is its worth if drawn cards stayed in the shoe, plus what each of them could sway.
        """
        counts, bust = unpack(shoe), -self.live(shoe)
        if self.rules.seven_card_bonus or not shoe:
            return False
        size = sum(counts)
        if standing > bust + 2 * sum(counts[: 21 - hard]) / size < 0:
            return True  # Even if every card that does not bust the hand were to win it.
        stands, allowance = self.dealer.standing(shoe), SWAY / sum(map(mul, counts, VALUES))
        gains = [(1.0 if self.rules.wins_at_21 else stands[21]) - bust + allowance]  # Over a bust.
        for total in range(20, hard - 1, -1):
            draw = bust + sum(map(mul, counts, gains)) / size
            if draw > 0:
                draw *= 2  # It may be doubled.
            gains.insert(0, max(draw, stands[total]) - bust + allowance)
        return standing > draw

    def _split(self, shoe: Counts, card: int, splitting: Splitting) -> float:
        def half(kind: type[Solver]) -> TwoCards:
            spare = self._spare_stakes - 1
            solver = kind(self.rules, self.upcard, self.bet, from_split=True, spare_stakes=spare)
            return partial(solver._split_hand, card)

        return split_value(shoe, card, splitting, half(Solver), half(SteadySolver))

    def _split_hand(self, card: int, shoe: Counts, second: int, drawn: bool) -> float:
        """The second card is still in `shoe`, unless it has been `drawn`."""
        state = (
            shoe if drawn else shoe - self.taken[second],
            card + second,
            ACE in (card, second),
            2,
        )
        one_card_only = card == ACE and not self.rules.hit_split_aces
        return self._end(*state, stake=1) if one_card_only else self._best(*state)


class SteadySolver(Solver):
    """As if the player's cards stayed in the shoe: a few dozen hands to value, not thousands."""

    taken = (0,) * len(ONE)
