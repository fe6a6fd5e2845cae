"""What each of many players asks to bet next: by a system, or by the caller's own function."""

from collections.abc import Callable
from math import ceil, floor
from numbers import Real
from typing import NamedTuple

import numpy as np

from casino.contracts.fast import Array
from casino.engine.money import DOLLAR, dollars
from casino.engine.refusal import Refusal
from casino.simulator.plan import Plan

MOST_UNITS = 2**30  # Far above any table's maximum, and far from overflowing.


class Played(NamedTuple):
    """A round at every table, in cents."""

    playing: Array
    stakes: Array
    nets: Array
    money: Array  # Afterwards. With no bankroll, it is the net so far.


class Staking:
    """Flat bets. A system counts in `units` of the base bet, as asked and not as cut."""

    def __init__(self, plan: Plan, players: int, step: int) -> None:
        self._base, (self._least, self._most) = plan.upfront, _limits(plan, step)
        self.units = np.ones(players, np.int64)
        self.asked = self.units * self._base

    def after(self, played: Played) -> None:
        pass


class Progression(Staking):
    def after(self, played: Played) -> None:
        self.units = self.next_units(played.nets > 0, played.nets < 0)
        self.asked = np.minimum(self.units * self._base, self._most)

    def next_units(self, won: Array, lost: Array) -> Array:
        raise NotImplementedError


class Martingale(Progression):
    def next_units(self, won: Array, lost: Array) -> Array:
        return np.where(won, 1, np.minimum(self.units + self.units * lost, MOST_UNITS))


class Paroli(Progression):
    def next_units(self, won: Array, lost: Array) -> Array:
        return np.where(lost | (won & (self.units == 4)), 1, self.units + self.units * won)


class DAlembert(Progression):
    def next_units(self, won: Array, lost: Array) -> Array:
        return np.maximum(self.units + lost - won, 1)


class Fibonacci(Progression):
    def __init__(self, plan: Plan, players: int, step: int) -> None:
        super().__init__(plan, players, step)
        numbers = [1, 1]
        while numbers[-1] < MOST_UNITS:
            numbers.append(numbers[-1] + numbers[-2])
        self._numbers, self._place = np.array(numbers, np.int64), np.zeros(players, np.intp)

    def next_units(self, won: Array, lost: Array) -> Array:
        self._place = np.maximum(self._place + lost - won - won, 0)
        return self._numbers.take(self._place, mode="clip")


class OscarsGrind(Progression):
    def __init__(self, plan: Plan, players: int, step: int) -> None:
        super().__init__(plan, players, step)
        self._series = np.zeros(players, np.int64)  # Its net so far, in units.

    def next_units(self, won: Array, lost: Array) -> Array:
        # A series that is ahead starts again, and one more unit is then just what it lacks.
        self._series = np.minimum(self._series + self.units * won - self.units * lost, 0)
        return np.where(won, np.minimum(self.units + 1, 1 - self._series), self.units)


class Labouchere(Progression):
    """Each player's list is a row, from `first` to `last`. A loss moves `last` on by one."""

    START = (1, 2, 3)

    def __init__(self, plan: Plan, players: int, step: int) -> None:
        super().__init__(plan, players, step)
        self._lists = np.zeros((players, plan.rounds + len(self.START)), np.int32)
        self._first, self._last = np.zeros((2, players), np.intp)
        self._everyone = np.arange(players)
        self.units = self._ends(starting=self._everyone)
        self.asked = np.minimum(self.units * self._base, self._most)

    def next_units(self, won: Array, lost: Array) -> Array:
        self._first += won
        self._last += lost
        self._last -= won
        self._lists[lost, self._last[lost]] = np.minimum(self.units[lost], MOST_UNITS)
        return self._ends(starting=(self._first > self._last).nonzero()[0])

    def _ends(self, starting: Array) -> Array:
        self._lists[starting, : len(self.START)] = self.START
        self._first[starting], self._last[starting] = 0, len(self.START) - 1
        first, last = (self._lists[self._everyone, end] for end in (self._first, self._last))
        return first.astype(np.int64) + last * (self._first < self._last)


class OwnSystem(Staking):
    def __init__(self, plan: Plan, players: int, step: int) -> None:
        super().__init__(plan, players, step)
        assert plan.own_system
        self._choose, self._step = plan.own_system, step

    def after(self, played: Played) -> None:
        trips = played.playing.nonzero()[0]
        figures = [(cents[trips] / DOLLAR).tolist() for cents in played[1:]]
        answers = list(map(self._choose, *figures))
        if not set(map(type, answers)) <= {int, float}:
            for n, answer in enumerate(answers):
                if isinstance(answer, bool) or not isinstance(answer, Real):
                    raise self._refusal(answer, figures[0][n])
        cents = (np.array(answers, float) * DOLLAR).round(3).clip(max=self._most)
        with np.errstate(invalid="ignore"):
            proper = (cents >= self._least) & (cents % self._step == 0)
        for n in (~proper).nonzero()[0]:
            raise self._refusal(answers[n], figures[0][n])
        self.asked[trips] = cents

    def _refusal(self, answer: object, last: float) -> Refusal:
        return Refusal(
            f"After a stake of {dollars(last * DOLLAR)}, the system asked for a stake of "
            f"{answer!r}. It must be dollars from {dollars(self._least)}, "
            f"in steps of {dollars(self._step)}."
        )


_SYSTEMS: dict[str, Callable[[Plan, int, int], Staking]] = {
    "flat": Staking,
    "martingale": Martingale,
    "paroli": Paroli,
    "dalembert": DAlembert,
    "fibonacci": Fibonacci,
    "oscar": OscarsGrind,
    "labouchere": Labouchere,
}


def staking_for(plan: Plan, players: int, step: int) -> Staking:
    return (OwnSystem if plan.own_system else _SYSTEMS[plan.system])(plan, players, step)


def _limits(plan: Plan, step: int) -> tuple[int, int]:
    """The least and the most that a bet of this shape can be. Every spot has limits of its own."""
    rules, lows, highs = plan.rules, [], []
    for spot, cents in plan.base.stakes.items():
        low, high = rules.spot(spot).limits or (rules.min_bet, rules.max_bet)
        lows.append(low * plan.upfront / cents)
        highs.append(high * plan.upfront / cents)
    return ceil(max(lows) / step) * step, floor(min(highs) / step) * step
