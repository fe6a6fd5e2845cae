"""Round after round: the shuffles, an empty shoe, and the three-blackjack bonus."""

from functools import lru_cache

import numpy as np

from casino.engine.fast import Each, Seating, Tables
from casino.engine.money import DOLLAR
from casino.engine.odds import Odds
from casino.games.blackjack.coach.rough import RoughSolver, full_shoe
from casino.games.blackjack.coach.strategy import Strategy
from casino.games.blackjack.fast.deal import Deal, Pit
from casino.games.blackjack.fast.hands import POINTS, hands_at
from casino.games.blackjack.fast.shoes import Shoes
from casino.games.blackjack.rules import STREAK, STREAK_BONUS, Blackjack
from casino.games.blackjack.seats import basic_move

MOST_RAISES = 7  # Three splits and four doubles.


@lru_cache(maxsize=4)
def strategy_at(rules: Blackjack) -> Strategy:
    return Strategy(Odds({}, hands=RoughSolver(rules, full_shoe(rules.decks)).two_card_hands()))


class BlackjackTables(Tables):
    step = DOLLAR

    def __init__(self, rules: Blackjack, strategy: Strategy, seating: Seating) -> None:
        players, dealers = hands_at(rules)
        yours = players.chart(strategy.move)
        theirs = players.chart(basic_move) if rules.others else yours
        peeks = np.array([rules.peeks_under(upcard) for upcard in POINTS])
        self._pit = Pit(rules, players, dealers, yours, theirs, peeks)
        self.shoes = Shoes(rules, seating)
        self._streaks = np.zeros(seating.tables, np.int8)

    def true_counts(self) -> Each:
        self.shoes.shuffle_those_due()
        return self.shoes.true_counts()

    def play(self, stakes: Each, money: Each) -> Each:
        shoes, dollars = self.shoes, stakes // DOLLAR
        shoes.shuffle_those_due()
        spare = np.full(len(stakes), MOST_RAISES, np.int8)
        short = np.flatnonzero(money < MOST_RAISES * stakes)
        spare[short] = money[short] // stakes[short]

        deal = Deal(self._pit, shoes.cards, shoes.at.copy(), spare)
        nets, natural, at = deal.nets(dollars), deal.natural, deal.at
        if (dry := shoes.run_dry(at)).size:
            shoes.shuffle_discards(dry)
            deal = Deal(self._pit, shoes.cards, shoes.at[dry], spare[dry])
            nets[dry], at[dry] = deal.nets(dollars[dry]), deal.at
            natural[dry] = deal.natural
            nets[shoes.run_dry(at)] = 0  # Every card is on the table, so the round is void.
        shoes.at = at
        return nets + self._streak_bonuses(natural) if self._pit.rules.streak_bonus else nets

    def _streak_bonuses(self, natural: Each) -> Each:
        self._streaks = np.where(natural, self._streaks % STREAK + 1, 0)
        return np.where(self._streaks == STREAK, STREAK_BONUS, 0)
