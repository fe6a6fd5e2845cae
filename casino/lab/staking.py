"""What each of many players asks to bet next: by a system, or by a ramp."""

import numpy as np

from casino.engine.fast import Each
from casino.lab.plan import HIGHEST_COUNT, Plan
from casino.lab.systems import SYSTEMS

TRUE_COUNTS = range(-HIGHEST_COUNT, HIGHEST_COUNT + 1)


def table_maximum(plan: Plan, step: int) -> int:
    """The largest bet of this shape: every spot has a limit of its own."""
    rules, bet = plan.rules, plan.base

    def most(spot: str) -> int:
        _, high = rules.spot(spot).limits or (rules.min_bet, rules.max_bet)
        return high * bet.total // bet.stakes[spot]

    return min(map(most, bet.stakes)) // step * step


class Ladder:
    """A system, with its rungs listed as far as a trip could climb."""

    def __init__(self, plan: Plan, players: int, step: int) -> None:
        system, most = SYSTEMS[plan.system], table_maximum(plan, step)
        top = 0
        while top < plan.rounds and max(system.after_win(top), system.after_loss(top)) > top:
            top += 1
        rungs = range(top + 1)
        self._bets = np.array(
            [min(system.bets(n) * plan.base.total, most) for n in rungs], np.int64
        )
        moves = [(system.after_loss(n), n, system.after_win(n)) for n in rungs]
        self._after = np.array(moves, np.intp).ravel()
        self._rung = np.zeros(players, np.intp)

    @property
    def asked(self) -> Each:
        return self._bets.take(self._rung)

    def climb(self, nets: Each) -> None:
        if len(self._bets) > 1:
            self._rung = self._after.take(3 * self._rung + 1 + (nets > 0) - (nets < 0))


def ramp_bets(plan: Plan) -> Each:
    """For each of `TRUE_COUNTS`."""
    bets = np.full(len(TRUE_COUNTS), plan.base.total, np.int64)
    for count, cents in sorted(plan.ramp):
        bets[TRUE_COUNTS.index(count) :] = cents
    return bets
