"""Every two-card hand's values at once, many times sooner than `solver` and nearly as exactly.

It follows `Solver` step for step, but for all hands and upcards side by side. Its one shortcut is
to add up what each card in the player's hand does to the dealer's chances, rather than work them
out afresh. A shoe may hold fractions of cards, so it can be the average shoe at some count.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from casino.contracts.fast import Array
from casino.engine.odds import Odds
from casino.games.blackjack.coach.counts import ONE, VALUES, Counts, counts_of, fresh, unpack
from casino.games.blackjack.coach.dealer import TOTALS, final_hands
from casino.games.blackjack.coach.edge import first_moves, first_splitting
from casino.games.blackjack.coach.splits import resplit_value
from casino.games.blackjack.hand import ACE, TEN
from casino.games.blackjack.rules import SEVEN_CARD_BONUS, SEVEN_CARDS, Blackjack

EYE = np.eye(10)
HOLE_FOR_NATURAL = np.outer(EYE[0], EYE[9]) + np.outer(EYE[9], EYE[0])  # By upcard, then hole.


def full_shoe(decks: int) -> Array:
    return np.array(list(unpack(fresh(decks))), float)


class AllHands(NamedTuple):
    """Every set of cards that is not bust."""

    places: dict[Counts, int]
    cards: Array  # How many of each value.
    hard: Array
    total: Array
    after: Array  # Its place after each value is drawn, or -1 for a bust.


@cache
def all_hands() -> AllHands:
    def adding_up_to(most: int, lowest: int) -> Iterator[Counts]:
        yield 0
        for value in range(lowest, min(most, TEN) + 1):
            yield from (ONE[value] + rest for rest in adding_up_to(most - value, value))

    places = {hand: n for n, hand in enumerate(filter(None, adding_up_to(21, ACE)))}
    cards = np.array([list(unpack(hand)) for hand in places])
    hard = cards @ np.array(VALUES)
    after = np.array([[places.get(hand + ONE[value], -1) for value in VALUES] for hand in places])
    return AllHands(places, cards, hard, hard + 10 * ((cards[:, 0] > 0) & (hard <= 11)), after)


@cache
def _dealers_sets(upcard: int, hits_soft_17: bool) -> tuple[Array, Array]:
    """The sets of cards that the dealer can end with, and each one's orders under its total."""
    finals = final_hands(upcard, Blackjack(hits_soft_17=hits_soft_17))
    sets = [
        (list(unpack(cards)), [n * (t == total) for t in TOTALS])
        for total in TOTALS
        for cards, n in finals[total].items()
    ]
    return np.array([cards for cards, _ in sets]), np.array([orders for _, orders in sets], float)


def _dealers_chances(upcard: int, rules: Blackjack, shoes: Array) -> Array:
    """Of 17 to 21, for each shoe, as in `dealer`."""

    def perms(numbers: Array) -> Array:
        factors = (numbers[:, None] - np.arange(20)).clip(0)
        return np.concatenate([np.ones((len(numbers), 1)), factors.cumprod(axis=1)], axis=1)

    sets, orders = _dealers_sets(upcard, rules.hits_soft_17)
    ways = np.prod([perms(shoes[:, n])[:, sets[:, n]] for n in range(10)], axis=0)
    chances: Array = ways / perms(shoes.sum(axis=1))[:, sets.sum(axis=1)] @ orders
    return chances


class Values(NamedTuple):
    """By hand and upcard, each weighted by `live`: the chance of getting past the peek."""

    live: Array
    stand: Array
    hit: Array
    double: Array
    best: Array


class RoughSolver:
    def __init__(self, rules: Blackjack, shoe: Array) -> None:
        self._rules, self._shoe, self._hands = rules, shoe, all_hands()
        self._peeked = np.array([rules.peeks_under(upcard) for upcard in VALUES], float)
        with_one_out = np.concatenate([np.zeros((1, 10)), EYE])
        chances = [_dealers_chances(up, rules, shoe - EYE[up - 1] - with_one_out) for up in VALUES]
        # What the dealer's 17 to 21 take from standing on each total: 2 for a loss, 1 for a push.
        costs = (np.sign(np.subtract.outer(TOTALS, range(22))) + 1).astype(float)
        against = (np.array(chances) @ costs).T  # By total, card out, and upcard.
        self._against, self._effects = against[:, 0], against[:, 1:] - against[:, :1]

    def two_card_hands(self) -> dict[str, dict[str, float]]:
        """In the form of `Odds.hands`."""
        values, found = self._values(np.zeros(10), None), {}
        for low, high in combinations_with_replacement(VALUES, 2):
            if (low, high) == (ACE, TEN):
                continue
            place = self._hands.places[counts_of([low, high])]
            moves = first_moves(self._rules, low, high)
            live = values.live[place]
            each = {
                move: getattr(values, move)[place] / live for move in ("hit", "stand", "double")
            }
            each["surrender"] = self._surrenders(low, high)
            if "split" in moves:
                each["split"] = self._splits(low) / live
            for up in VALUES:
                chance = self._chance(low, high, up) * live[up - 1]
                named = {move: float(each[move][up - 1]) for move in moves}
                found[f"{low} {high} {up}"] = {"chance": float(chance), **named}
        return found

    def _chance(self, *cards: int) -> float:
        chance, size = 1.0 if cards[0] == cards[1] else 2.0, self._shoe.sum()
        for n, card in enumerate(cards):
            chance *= max(self._shoe[card - 1] - cards[:n].count(card), 1e-9) / (size - n)
        return chance

    def _surrenders(self, low: int, high: int) -> Array:
        left = (self._shoe - EYE - EYE[low - 1] - EYE[high - 1]).clip(0)  # By upcard and value.
        naturals = (left * HOLE_FOR_NATURAL).sum(axis=1) / (self._shoe.sum() - 3)
        at_risk = [self._rules.surrender_at_risk(upcard) for upcard in VALUES]
        values: Array = -0.5 * (1 + np.where(at_risk, naturals, 0))
        return values

    def _splits(self, card: int) -> Array:
        rules, hands, one = self._rules, self._hands, EYE[card - 1]
        pairs = hands.after[hands.places[ONE[card]]]

        @cache
        def by_second_card(gone: int) -> Array:
            """One hand's value, with so many others of its kind in other hands."""
            values = self._values(gone * one, card)
            one_card = card == ACE and not rules.hit_split_aces
            found: Array = (values.stand if one_card else values.best)[pairs]
            return found

        def one_hand(up: int, paired: bool, hits: int) -> float:
            if paired:
                return float(by_second_card(hits)[card - 1, up - 1])
            left = (self._shoe - EYE[up - 1] - (2 + hits) * one).clip(0)
            return float(left @ by_second_card(1 + hits)[:, up - 1] / left.sum())

        def value(up: int) -> float:
            hands, matches = first_splitting(rules, card, up)
            usual = full_shoe(rules.decks)[card - 1] - 2 - (card == up)
            share = max(self._shoe[card - 1] - 2 - (card == up), 0) / usual
            return resplit_value(
                self._shoe.sum() - 3, matches * share, hands, partial(one_hand, up)
            )

        return np.array([value(up) for up in VALUES])

    def _values(self, gone: Array, split: int | None) -> Values:
        """From 21 down, since a hand's value rests on those that it can grow into."""
        rules, hands = self._rules, self._hands
        values = Values(*np.zeros((5, len(hands.hard), 10)))
        doubled = np.zeros_like(values.stand)  # A hand that has been doubled into.
        wanted = hands.cards[:, split - 1] > 0 if split else hands.hard > 1
        for hard in range(21, 1, -1):
            level = np.flatnonzero(wanted & (hands.hard == hard))
            out, total, after = hands.cards[level] + gone, hands.total[level], hands.after[level]
            length = hands.cards[level].sum(axis=1)
            left = (self._shoe - EYE - out[:, None]).clip(0)  # By hand, upcard and value.
            size = (self._shoe.sum() - 1 - out.sum(axis=1))[:, None]
            holes = (left * HOLE_FOR_NATURAL).sum(axis=2)
            live = values.live[level] = 1 - self._peeked * holes / size

            shift = (
                (out[:, :, None] * self._effects[total]).sum(axis=1) * (self._shoe.sum() - 2) / size
            )
            stand = 1 - self._against[total] - shift - holes / size * (2 - self._peeked)
            if rules.wins_at_21:
                stand[total == 21] = (1 - holes / size)[total == 21]
            doubled[level], bonus = 2 * stand, (length >= SEVEN_CARDS) & rules.seven_card_bonus
            stand[bonus] = doubled[level[bonus]] = SEVEN_CARD_BONUS / rules.min_bet * live[bonus]

            chances, busts = left / size[:, None], (after < 0)[:, None]
            live_after = 1 - self._peeked[:, None] * (holes[..., None] - HOLE_FOR_NATURAL) / (
                size[:, None] - 1
            )
            bust, safe = (chances * busts * live_after).sum(axis=2), chances * ~busts
            hit = (safe * values.best[after].transpose(0, 2, 1)).sum(axis=2) - bust
            double = (safe * doubled[after].transpose(0, 2, 1)).sum(axis=2) - 2 * bust

            best, may_hit = stand.copy(), (total < 21) & ~bonus
            cases = zip(total.tolist(), length.tolist(), strict=True)
            may_double = may_hit & np.array(
                [rules.may_double(*case, bool(split)) for case in cases], bool
            )
            best[may_hit] = np.maximum(best, hit)[may_hit]
            best[may_double] = np.maximum(best, double)[may_double]
            for array, new in zip(values[1:], (stand, hit, double, best), strict=True):
                array[level] = new
        return values


@lru_cache(maxsize=8)
def rough_odds(rules: Blackjack) -> Odds:
    """Off a fresh shoe. They have only the hands."""
    return Odds({}, hands=RoughSolver(rules, full_shoe(rules.decks)).two_card_hands())
