"""Blackjack, exactly: `dealer` and `solver` do the sums, `decision` and `edge` pose them."""

from casino.games.blackjack.coach.decision import advise
from casino.games.blackjack.coach.edge import PARTS, assemble, expected, odds, part

__all__ = ["PARTS", "advise", "assemble", "expected", "odds", "part"]
