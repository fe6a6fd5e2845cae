"""Round after round: the shuffles, an empty shoe, and the three-blackjack bonus."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from casino.contracts.fast import ENDLESS, Array, Seating, Tables
from casino.engine.money import DOLLAR
from casino.games.blackjack.coach.strategy import ALWAYS, Strategy
from casino.games.blackjack.fast.counts import CountKeeper
from casino.games.blackjack.fast.deal import (
    EVERYWHERE,
    OldShoe,
    RoundInPlay,
    SharedTables,
    Some,
    among,
)
from casino.games.blackjack.fast.hands import POINTS, hands_at
from casino.games.blackjack.fast.own_strategy import OwnStrategy
from casino.games.blackjack.fast.shoes import Shoes
from casino.games.blackjack.rules import STREAK, STREAK_BONUS, Blackjack
from casino.games.blackjack.seats import basic_move

CARDS_A_SEAT, SPARE_CARDS = 6, 10  # A round takes more than these only once in many thousands.


@lru_cache(maxsize=4)
def _their_chart(rules: Blackjack) -> Array:
    """For the other seats, and for a stand-in."""
    return hands_at(rules)[0].chart(lambda *asked: [(basic_move(*asked), ALWAYS)])


def _dollars(stakes: Array) -> Array:
    return stakes.astype(np.int32) // DOLLAR


class BlackjackTables(Tables):
    step = DOLLAR

    def __init__(
        self, rules: Blackjack, strategy: Strategy | OwnStrategy, seating: Seating
    ) -> None:
        players, dealers = hands_at(rules)
        keeper = seating.counting and CountKeeper(rules, seating.counting, seating.grain)
        pages = keeper.pages if keeper else range(1)
        yours = players.chart(strategy.steps, pages)
        theirs = _their_chart(rules) if rules.others or keeper else yours
        peeks = np.array([rules.peeks_under(upcard) for upcard in POINTS])
        insures_from = min(strategy.insures_from - pages[0], len(pages))
        self._pit = SharedTables(
            rules, players, dealers, yours, theirs, peeks, keeper, insures_from
        )
        self.shoes = Shoes(rules, seating, keeper)
        self.began = self.shoes.at.copy()  # The place of the last round's first card.
        self._streaks = np.zeros(seating.tables, np.int8)

    def true_counts(self) -> Array:
        keeper = self._pit.keeper
        assert keeper
        self.shoes.shuffle_those_due()
        counts: Array = keeper.page(self.shoes.seen) + np.intp(keeper.pages[0])
        return counts

    def cards_dealt(self) -> Array:
        return self.shoes.dealt

    def play(self, stakes: Array, money: Array) -> Array:
        return self.play_each([stakes], money)

    def play_each(self, stakes: Sequence[Array], money: Array) -> Array:
        """With these stakes on the first hand, these on the second, and so on."""
        self.shoes.shuffle_those_due()
        return self._round(EVERYWHERE, [_dollars(each) for each in stakes], money)

    def play_hands(self, stakes: Array, hands: Array, money: Array) -> Array:
        """Tables with the same number of hands are dealt together."""
        fewest, most = int(hands.min()), int(hands.max())
        if fewest == most:
            return self.play_each([stakes] * most, money)
        self.shoes.shuffle_those_due()
        nets, dollars = np.zeros(len(stakes), np.int64), _dollars(stakes)
        for number in range(fewest, most + 1):
            if (tables := (hands == number).nonzero()[0]).size:
                nets[tables] = self._round(tables, [dollars[tables]] * number, money[tables])
        return nets

    def rehearse(self, tables: Array, stakes: Array, hands: int, times: int) -> "Array | None":
        rules = self._pit.rules
        length = CARDS_A_SEAT * (rules.others + hands + 1) + SPARE_CARDS
        cards = self.shoes.other_orders(tables, length, times)
        if cards is None or rules.streak_bonus:  # That bonus rests on the rounds before.
            return None
        at, seen = np.arange(len(tables) * times) * length, self.shoes.seen[tables].repeat(times)
        dollars, money = _dollars(stakes).repeat(times), np.full(len(at), ENDLESS)
        nets = RoundInPlay(self._pit, cards, at, seen, [dollars] * hands, money).nets()
        return nets.reshape(-1, times)

    def _round(self, tables: Some, dollars: Sequence[Array], money: Array) -> Array:
        pit, shoes = self._pit, self.shoes
        at, seen = shoes.at[tables].copy(), shoes.seen[tables].copy()
        deal = RoundInPlay(pit, shoes.cards, at, seen, dollars, money)
        nets, first_cards = deal.nets(), deal.first_cards
        if (dry := shoes.run_dry(at, tables)).size:
            deal = self._dealt_again(
                among(tables, dry), [each[dry] for each in dollars], money[dry]
            )
            nets[dry], at[dry], seen[dry] = deal.nets(), deal.at, deal.seen
            first_cards[dry] = deal.first_cards
            nets[shoes.run_dry(at, tables)] = 0  # Every card is on the table, so the round is void.
        self.began[tables] = shoes.at[tables]
        shoes.at[tables], shoes.seen[tables] = at, seen
        if pit.rules.streak_bonus:
            natural = pit.players.natural[pit.players.dealt[first_cards]] & bool(dollars)
            self._streaks[tables] = np.where(natural, self._streaks[tables] % STREAK + 1, 0)
            nets[self._streaks[tables] == STREAK] += STREAK_BONUS
        return nets

    def _dealt_again(self, tables: Array, dollars: Sequence[Array], money: Array) -> RoundInPlay:
        """From the same cards as far as they go, and then from the shuffled discards."""
        shoes = self.shoes
        left, before = self._pit.rules.pack.size - shoes.dealt[tables], shoes.seen[tables]
        shoes.shuffle_discards(tables)
        at, seen = shoes.at[tables], shoes.seen[tables]
        old = OldShoe(at + left, before - seen)
        return RoundInPlay(self._pit, shoes.cards, at, seen, dollars, money, old)
