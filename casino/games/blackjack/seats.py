"""The computer's seats: their money, and the basic strategy that they play by."""

from collections.abc import Sequence

from casino.engine.round import Memory
from casino.games.blackjack.hand import ACE, Hand, points
from casino.games.blackjack.rules import Blackjack

# Against which dealer's upcards to make each move; 11 is the ace.
_SURRENDER = {15: range(10, 11), 16: range(9, 12)}
_DOUBLE_HARD = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_DOUBLE_SOFT = {
    **dict.fromkeys((13, 14), range(5, 7)),
    **dict.fromkeys((15, 16), range(4, 7)),
    **dict.fromkeys((17, 18), range(3, 7)),
}
_SPLIT: dict[int, Sequence[int]] = {
    **dict.fromkeys((ACE, 8), range(2, 12)),
    **dict.fromkeys((2, 3, 7), range(2, 8)),
    4: (5, 6),
    6: range(2, 7),
    9: (2, 3, 4, 5, 6, 8, 9),
}

_BETS_IN_A_BUY_IN = 40
_MOST_BETS_IN_A_ROUND = 8  # Four hands, each doubled.


def either_side(others: int) -> tuple[range, range]:
    """The seats that play before the player, and those that play after."""
    middle = (others + 1) // 2 + 1
    return range(1, middle), range(middle, others + 1)


def stake_of(seat: int, rules: Blackjack) -> int:
    return min(rules.min_bet * seat, rules.max_bet)


def purse_of(seat: int, rules: Blackjack, memory: Memory) -> int:
    """A seat's money before it bets. One that could not see a round out buys in again."""
    stake, purse = stake_of(seat, rules), memory.get(f"purse-{seat}", 0)
    return purse if purse >= stake * _MOST_BETS_IN_A_ROUND else purse + stake * _BETS_IN_A_BUY_IN


def basic_move(hand: Hand, upcard: int, allowed: Sequence[str]) -> str:
    """The usual chart for a shoe game."""
    up = 11 if upcard == ACE else upcard
    total, soft = hand.total
    if "split" in allowed and up in _SPLIT.get(points(hand.cards[0]), ()):
        return "split"
    if "surrender" in allowed and not soft and up in _SURRENDER.get(total, ()):
        return "surrender"
    if "double" in allowed and up in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(total, ()):
        return "double"
    soft_stand = 19 if up >= 9 else 18
    hard_stand = 17 if up >= 7 else 13 if up <= 3 else 12
    stands_on = soft_stand if soft else hard_stand
    return "hit" if total < stands_on and "hit" in allowed else "stand"
