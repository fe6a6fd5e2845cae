"""Blackjack, exactly: `dealer` and `solver` do the sums, `decision` and `edge` pose them."""

from casino.coach.blackjack.decision import advise
from casino.coach.blackjack.edge import PARTS, assemble, expected, odds, part

__all__ = ["PARTS", "advise", "assemble", "expected", "odds", "part"]
