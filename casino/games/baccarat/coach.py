"""Baccarat's exact odds: every coup off a full shoe, by the rules that deal the real ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from casino.engine.cards import DECK
from casino.engine.game import Coach
from casino.engine.money import DOLLAR
from casino.engine.odds import Odds
from casino.games.baccarat import rules as baccarat
from casino.games.baccarat.rules import SPOTS, Baccarat, BaccaratRound


def _coups(shoe: Counter[int]) -> Iterator[tuple[int, int, float]]:
    """Each way that a coup can go: the two final totals, and its chance."""
    size = shoe.total()

    def chance(value: int, dealt: tuple[int, ...]) -> float:
        return (shoe[value] - dealt.count(value)) / (size - len(dealt))

    for dealt in product(range(10), repeat=4):
        first_four = 1.0
        for n, value in enumerate(dealt):
            first_four *= chance(value, dealt[:n])
        player, banker = sum(dealt[:2]) % 10, sum(dealt[2:]) % 10
        if baccarat.is_natural(player, banker):
            yield player, banker, first_four
            continue
        for third in range(10) if baccarat.player_draws(player) else [None]:
            out = dealt if third is None else (*dealt, third)
            so_far = first_four if third is None else first_four * chance(third, dealt)
            finish = (player + (third or 0)) % 10
            if baccarat.banker_draws(banker, third):
                yield from ((finish, (banker + v) % 10, so_far * chance(v, out)) for v in range(10))
            else:
                yield finish, banker, so_far


class BaccaratCoach(Coach[Baccarat, BaccaratRound]):
    def odds(self, rules: Baccarat) -> Odds:
        chances = dict.fromkeys(SPOTS, 0.0)
        for player, banker, chance in _coups(Counter(map(baccarat.value, DECK * rules.decks))):
            chances[baccarat.winner_of(player, banker)] += chance
        gains = {
            spot: sum(chances[won] * baccarat.gain(spot, DOLLAR, won) for won in SPOTS) / DOLLAR
            for spot in ("banker", "player", "tie")
        }
        pair = (4 * rules.decks - 1) / (rules.pack.size - 1)
        for spot in ("player-pair", "banker-pair"):
            chances[spot], gains[spot] = pair, pair * float(SPOTS[spot].pays) - (1 - pair)
        return Odds(gains, chances)


COACH = BaccaratCoach()
