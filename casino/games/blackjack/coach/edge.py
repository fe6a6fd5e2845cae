"""A table's house edge and strategy: every first two cards against every upcard."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from typing import TypedDict

from casino.engine.bets import MAIN, Bet
from casino.engine.cards import Card
from casino.engine.money import DOLLAR
from casino.engine.odds import Odds
from casino.games.blackjack.coach.counts import ONE, VALUES, Counts, draws, fresh
from casino.games.blackjack.coach.decision import facts, whole_round
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.coach.splits import Splitting
from casino.games.blackjack.hand import ACE, TEN, Hand
from casino.games.blackjack.rules import STREAK_BONUS, Blackjack, hand_stakes

_USUAL_BETS = (10, 25, 100)


class Part(TypedDict):
    gains: list[float]  # For each of `bets_for`, weighted by the chance of these deals.
    hands: dict[str, dict[str, float]]  # By "card card upcard": values, facts and "chance".


def bets_for(rules: Blackjack) -> list[int]:
    if not rules.has_bonuses:
        return [rules.min_bet]
    between = [n * DOLLAR for n in _USUAL_BETS if rules.min_bet < n * DOLLAR < rules.max_bet]
    return sorted({rules.min_bet, *between, rules.max_bet})


def card_worth(value: int, suit: str = "s") -> Card:
    return Card("A23456789T"[value - 1] + suit)


def deal(rules: Blackjack, upcard: int, low: int, high: int) -> tuple[Counts, float]:
    """What these cards leave of a fresh shoe, and their chance."""
    shoe, chance = fresh(rules.decks), 1.0 if high == low else 2.0
    for card in (upcard, low, high):
        chance *= dict(draws(shoe))[card]
        shoe -= ONE[card]
    return shoe, chance


@lru_cache(maxsize=len(VALUES))  # The short strategy starts from the same parts.
def part(rules: Blackjack, upcard: int) -> Part:
    solvers = [Solver(rules, upcard, bet) for bet in bets_for(rules)]
    result = Part(gains=[0.0] * len(solvers), hands={})
    for low, high in combinations_with_replacement(VALUES, 2):
        shoe, chance = deal(rules, upcard, low, high)
        moves, splitting = first_moves(rules, low, high), first_splitting(rules, low, upcard)
        natural = (low, high) == (ACE, TEN)
        for n, solver in enumerate(solvers):
            values = {} if natural else solver.values(shoe, (low, high), moves, splitting)
            result["gains"][n] += chance * whole_round(
                solver, shoe, max(values.values(), default=None)
            )
            if values and n == 0:
                known = {**values, **facts(solver, shoe, (low, high))}
                result["hands"][f"{low} {high} {upcard}"] = {
                    "chance": round(chance * solver.live(shoe), 9),
                    **{name: round(value, 6) for name, value in known.items()},
                }
    return result


def first_moves(rules: Blackjack, low: int, high: int) -> list[str]:
    return rules.open_moves(Hand((card_worth(low), card_worth(high))))


def first_splitting(rules: Blackjack, card: int, upcard: int) -> Splitting:
    ranks = 4 if card == TEN and rules.split_by == "value" else 1
    matches = 4 * ranks * rules.decks - 2 - (card == upcard)
    return Splitting(2 if card == ACE and not rules.resplit_aces else rules.most_hands, matches)


def assemble(rules: Blackjack, parts: Sequence[Part]) -> Odds:
    gains = {
        str(bet // DOLLAR): sum(part["gains"][n] for part in parts) + streaks(rules) / bet
        for n, bet in enumerate(bets_for(rules))
    }
    hands = {key: hand for part in parts for key, hand in part["hands"].items()}
    by_bet = gains if rules.has_bonuses else {}
    return Odds({MAIN: next(iter(gains.values()))}, hands=hands, by_bet=by_bet)


def streaks(rules: Blackjack) -> float:
    """The three-blackjack bonus per round, in the long run."""
    size = 52 * rules.decks
    p = 2 * (4 * rules.decks) * (16 * rules.decks) / (size * (size - 1))
    return rules.streak_bonus * STREAK_BONUS * p**3 / (1 + p + p**2)


def expected(odds: Odds, bet: Bet) -> float:
    """Between the bets that were worked out, the gain in dollars is close to a straight line."""
    known = [(int(n) * DOLLAR, gain) for n, gain in odds.by_bet.items()]
    for (low, low_gain), (high, high_gain) in pairwise(known):
        if low <= bet.main <= high:
            share = (bet.main - low) / (high - low)
            return (1 - share) * low * low_gain + share * high * high_gain
    return odds.gain * sum(hand_stakes(bet).values())
