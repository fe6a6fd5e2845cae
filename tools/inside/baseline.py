"""The benchmark's baseline: hit, stand and double by a plain memoised recursion. No splits."""

from functools import cache

Shoe = tuple[int, ...]


def total_of(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def draws(shoe: Shoe) -> list[tuple[int, float, Shoe]]:
    size = sum(shoe)
    return [
        (n + 1, count / size, (*shoe[:n], count - 1, *shoe[n + 1 :]))
        for n, count in enumerate(shoe)
        if count
    ]


def solve(hand: list[int], upcard: int) -> tuple[float, float, float]:
    @cache
    def dealer(shoe: Shoe, hard: int, ace: bool) -> tuple[float, ...]:
        """The chances of 17 to 21, and of a bust."""
        chances = [0.0] * 6
        for card, chance, rest in draws(shoe):
            total = total_of(hard + card, ace or card == 1)
            if total >= 17:
                chances[min(total, 22) - 17] += chance
            else:
                for n, later in enumerate(dealer(rest, hard + card, ace or card == 1)):
                    chances[n] += chance * later
        return tuple(chances)

    def stand(shoe: Shoe, hard: int, ace: bool) -> float:
        if hard > 21:
            return -1.0
        total, (*made, bust) = total_of(hard, ace), dealer(shoe, upcard, upcard == 1)
        return bust + sum(p * ((total > t) - (total < t)) for t, p in enumerate(made, 17))

    def hit(shoe: Shoe, hard: int, ace: bool) -> float:
        return sum(p * best(rest, hard + card, ace or card == 1) for card, p, rest in draws(shoe))

    @cache
    def best(shoe: Shoe, hard: int, ace: bool) -> float:
        stands = stand(shoe, hard, ace)
        return stands if total_of(hard, ace) >= 21 else max(stands, hit(shoe, hard, ace))

    shoe = tuple((96 if n == 10 else 24) - [*hand, upcard].count(n) for n in range(1, 11))
    hard, ace = sum(hand), 1 in hand
    double = 2 * sum(p * stand(rest, hard + c, ace or c == 1) for c, p, rest in draws(shoe))
    return hit(shoe, hard, ace), stand(shoe, hard, ace), double
