"""How a round can end, and what each ending pays. The table and the coach both pay from here."""

from enum import StrEnum
from typing import NamedTuple

from casino.engine.bets import MAIN, Bet
from casino.games.three_card.ranking import Category, Strength

ANTE, PLAY, PAIR_PLUS = MAIN, "play", "pair-plus"

QUEEN_HIGH = Strength(Category.HIGH_CARD, (12, 3, 2))  # The least that the dealer qualifies with.

# Both pay "to 1".
ANTE_BONUS = {Category.STRAIGHT_FLUSH: 5, Category.THREE_OF_A_KIND: 4, Category.STRAIGHT: 1}
PAIR_PLUS_PAYS = {
    Category.STRAIGHT_FLUSH: 40,
    Category.THREE_OF_A_KIND: 30,
    Category.STRAIGHT: 6,
    Category.FLUSH: 3,
    Category.PAIR: 1,
}


class Result(StrEnum):
    FOLD = "fold"
    UNQUALIFIED = "dealer does not qualify"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"


# The net of the ante and of the play stake, in antes.
_SHOWDOWN_PAYS = {
    Result.UNQUALIFIED: (1, 0),
    Result.WIN: (1, 1),
    Result.PUSH: (0, 0),
    Result.LOSE: (-1, -1),
}


def showdown(yours: Strength, dealers: Strength) -> Result:
    if dealers < QUEEN_HIGH:
        return Result.UNQUALIFIED
    if yours == dealers:
        return Result.PUSH
    return Result.WIN if yours > dealers else Result.LOSE


class Ending(NamedTuple):
    """All that a round's pay depends on, apart from the bet."""

    category: Category  # The player's.
    result: Result

    @property
    def key(self) -> str:
        """Its name in `Odds.chances`, such as `pair, win`."""
        return f"{self.category.words}, {self.result}"

    def nets(self, bet: Bet) -> dict[str, int]:
        """Cents won or lost on each spot that has chips."""
        if self.result is Result.FOLD:
            return {spot: -stake for spot, stake in bet.stakes.items()}
        ante, play = _SHOWDOWN_PAYS[self.result]
        nets = {ANTE: (ante + ANTE_BONUS.get(self.category, 0)) * bet.main, PLAY: play * bet.main}
        if PAIR_PLUS in bet.stakes:
            nets[PAIR_PLUS] = PAIR_PLUS_PAYS.get(self.category, -1) * bet.stakes[PAIR_PLUS]
        return nets

    def net(self, bet: Bet) -> int:
        return sum(self.nets(bet).values())


ENDINGS = tuple(Ending(category, result) for category in Category for result in Result)
