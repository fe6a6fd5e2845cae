"""The table's own rules, turned into arrays by asking them about every kind of hand.

Hands that the rules cannot tell apart share a number. Playing is then looking up:

    choice = chart[row + hand]        hand = after[choice + rank of the next card]
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import numpy as np

from casino.contracts.fast import Array
from casino.engine.cards import RANKS, Card
from casino.engine.money import DOLLAR
from casino.games.blackjack.hand import Hand, points
from casino.games.blackjack.rules import PLAYS, Blackjack

CARDS = [Card(rank + "s") for rank in RANKS]
UPCARDS = range(1, 11)
NO_MONEY, NO_MORE_HANDS, FREE = LIMITS = range(3)  # What may hold a player back.

# From a hand, the upcard and the moves allowed: moves, each with the count from which it is made.
Steps = Callable[[Hand, int, Sequence[str]], list[tuple[str, int]]]


def hand_of(ranks: str) -> Hand:
    return Hand(tuple(Card(rank + "s") for rank in ranks), DOLLAR)


# One dealer's hand for each way of ending: 17 to 21, bust, and a natural.
ENDINGS = [hand_of(ranks) for ranks in ("T7", "T8", "T9", "TT", "T92", "TT2", "TA")]


class Numbering:
    """Gives each kind of hand a number as it is first met, and keeps an example of it."""

    def __init__(self, kind: Callable[[Hand], Hashable]) -> None:
        self.examples: list[Hand] = []
        self._kind = kind
        self._numbers: dict[Hashable, int] = {}

    def __call__(self, hand: Hand) -> int:
        number = self._numbers.setdefault(self._kind(hand), len(self.examples))
        if number == len(self.examples):
            self.examples.append(hand)
        return number

    def drawing(self, hand: Hand) -> list[int]:
        return [self(hand.taking(card)) for card in CARDS]

    def two_cards(self, hand: Hand) -> Array:
        """By 13 × one rank + the other."""
        return np.array([self.drawing(hand.taking(card)) for card in CARDS], np.intp).ravel()

    def each(self, fact: Callable[[Hand], object]) -> Array:
        return np.array([fact(hand) for hand in self.examples])


class DealersHands:
    def __init__(self, rules: Blackjack) -> None:
        def draws(hand: Hand) -> bool:
            return rules.dealer_draws(hand.total)

        def ending(hand: Hand) -> int:
            """A dealer who has had no need to draw counts as 17: nothing then depends on it."""
            return len(ENDINGS) - 1 if hand.natural else min(max(hand.total.value - 17, 0), 5)

        number = Numbering(lambda hand: (hand.total, hand.natural))
        self.dealt = number.two_cards(Hand())
        after = [number.drawing(h) if draws(h) else [0] * len(CARDS) for h in number.examples]
        self.after = np.array(after, np.intp).ravel()
        self.draws, self.ending = number.each(draws), number.each(ending)
        self.natural = number.each(lambda hand: hand.natural)


class PlayersHands:
    def __init__(self, rules: Blackjack) -> None:
        self._rules = rules
        number = self._number = Numbering(self._kind)
        self.dealt = number.two_cards(hand_of(""))
        after = [self._after(hand, move) for hand in number.examples for move in PLAYS]
        self.after = np.array(after, np.intp).ravel()
        self.draws = np.tile(
            np.repeat([m in ("hit", "double") for m in PLAYS], len(CARDS)).astype(np.intp),
            len(self),
        )

        self.live = number.each(self._live)
        self.natural = number.each(lambda hand: hand.natural)
        self.doubled = number.each(lambda hand: hand.last_move == "double")
        self.splitting = number.each(lambda hand: len(hand.cards) == 1)
        self.needs_dealer = number.each(rules.needs_dealer) & ~self.splitting
        # A net is so much for each dollar bet, and any fixed bonus. Both go by hand and ending.
        once, twice = (number.each(lambda hand, n=n: self._nets(hand, n)).ravel() for n in (1, 2))  # type: ignore[misc]
        self.per_dollar, self.bonus = twice - once, 2 * once - twice

    def __len__(self) -> int:
        return len(self._number.examples)

    @staticmethod
    def choice(hand: "int | Array", move: str) -> "int | Array":
        return (hand * len(PLAYS) + PLAYS.index(move)) * len(CARDS)

    def chart(self, steps: Steps, counts: range = range(1)) -> Array:
        """The choice for each count, limit, upcard and hand, in that order."""

        def by_count(hand: Hand, upcard: int, allowed: Sequence[str]) -> Array:
            moves = np.zeros(len(counts), np.int32)
            for move, start in reversed(steps(hand, upcard, allowed)):
                moves[max(start - counts[0], 0) :] = PLAYS.index(move)
            return moves

        shape = len(counts), len(LIMITS), len(UPCARDS), len(self)
        moves = np.full(shape, PLAYS.index("stand"), np.int32)  # A finished hand stays as it is.
        known: dict[Hashable, Array] = {}
        for n in np.flatnonzero(self.live):
            hand = self._number.examples[n]
            pair = len(hand.cards) == 2 and self._rules.pairs(*hand.cards) and points(hand.cards[0])
            for limit in LIMITS:
                allowed = self._allowed(hand, limit)
                if (case := (hand.total, pair, allowed)) not in known:
                    known[case] = np.array([by_count(hand, up, allowed) for up in UPCARDS]).T
                moves[:, limit, :, n] = known[case]
        return ((np.arange(len(self)) * len(PLAYS) + moves) * len(CARDS)).ravel()

    def _allowed(self, hand: Hand, limit: int) -> tuple[str, ...]:
        barred = {NO_MONEY: ("double", "split"), NO_MORE_HANDS: ("split",), FREE: ()}[limit]
        return tuple(m for m in self._rules.open_moves(hand) if m not in barred)

    def _live(self, hand: Hand) -> bool:
        return len(hand.cards) > 1 and not self._rules.finished(hand, 1)

    def _kind(self, hand: Hand) -> Hashable:
        rules, cards = self._rules, hand.cards
        if len(cards) == 1:
            return cards
        if rules.finished(hand, 1):
            ended_by = hand.last_move if hand.last_move in ("double", "surrender") else ""
            return min(hand.total.value, 22), hand.natural, rules.has_seven_cards(hand), ended_by
        if len(cards) == 2:
            return hand.total, hand.from_split, hand.split_ace, rules.pairs(*cards) and cards[0]
        return (
            hand.total,
            bool(rules.forbids("double", hand, 1)),
            rules.seven_card_bonus and len(cards),
        )

    def _after(self, hand: Hand, move: str) -> list[int]:
        """By the rank of the next card. A split leaves one card, which is then hit twice over."""
        number, played = self._number, hand._replace(last_move=move)
        if move == "hit" and len(hand.cards) == 1:
            return number.drawing(hand)
        if not self._live(hand) or self._rules.forbids(move, hand, 1):
            return [number(hand)] * len(CARDS)
        if move == "hit":
            return number.drawing(hand)
        if move == "double":
            return number.drawing(played._replace(stake=2 * hand.stake))
        if move == "split":
            played = hand._replace(cards=hand.cards[:1], from_split=True)
        return [number(played)] * len(CARDS)

    def _nets(self, hand: Hand, dollars: int) -> list[int]:
        if len(hand.cards) == 1 or self._live(hand):
            return [0] * len(ENDINGS)
        hand = hand._replace(stake=hand.stake * dollars)
        return [self._rules.judge(hand, dealer)[1] for dealer in ENDINGS]


@lru_cache(maxsize=4)
def hands_at(rules: Blackjack) -> tuple[PlayersHands, DealersHands]:
    return PlayersHands(rules), DealersHands(rules)


POINTS = np.array([points(card) for card in CARDS], np.intp)
