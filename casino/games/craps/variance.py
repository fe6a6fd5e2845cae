"""How far luck moves the stakes that one roll settles, in cents squared. It is an estimate."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from casino.games.craps.outcome import DECIDED, net_of, outcome
from casino.games.craps.rules import EVERY_ROLL, NUMBERS, OFF, ONE_ROLL, Craps

_FOR_ONE_ROLL = ("field", "horn", *ONE_ROLL)
_POINTS = [dice.total for dice in EVERY_ROLL if dice.total in NUMBERS]  # As often as each is set.
_SEVEN = next(dice for dice in EVERY_ROLL if dice.total == 7)


def variance(rules: Craps, stakes: Mapping[str, int]) -> float:
    brief = {spot: cents for spot, cents in stakes.items() if spot in _FOR_ONE_ROLL}
    lasting = {spot: cents for spot, cents in stakes.items() if spot not in brief}
    nets = [net_of(rules, brief, OFF, dice) for dice in EVERY_ROLL]
    one_roll = _mean([net**2 for net in nets]) - _mean(nets) ** 2
    apart = sum(_alone(rules, spot, cents) for spot, cents in lasting.items())
    # Bets that are settled together swing with or against each other, much as they do on a 7.
    sevens = [outcome(rules, s, cents, _POINTS[0], _SEVEN).net for s, cents in lasting.items()]
    together = 2 * sum(one * other for one, other in combinations(sevens, 2))
    return one_roll + max(apart + together, 0)


@lru_cache(maxsize=256)
def _alone(rules: Craps, spot: str, cents: int) -> float:
    """The mean square, since the edge is small beside the swing."""

    def at(point: int) -> float:
        results = (outcome(rules, spot, cents, point, dice) for dice in EVERY_ROLL)
        return _mean([result.net**2 for result in results if result.verdict in DECIDED])

    return sum(at(point) * _POINTS.count(point) for point in NUMBERS) / len(_POINTS)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
