"""A shoe as the coach sees it: how many of each value are unseen, and nothing of their order.

The ten counts are the ten bytes of one integer, so that dealing a card is a subtraction and a
shoe is a cheap dictionary key.
"""

from collections.abc import Iterable

Counts = int

VALUES = range(1, 11)
ONE = [0, *(1 << 8 * (value - 1) for value in VALUES)]  # `shoe - ONE[7]` deals a seven.


def counts_of(values: Iterable[int]) -> Counts:
    return sum(ONE[value] for value in values)


def fresh(decks: int) -> Counts:
    return 4 * decks * counts_of([*VALUES, 10, 10, 10])


def unpack(shoe: Counts) -> bytes:
    """The number of aces, of twos, and so on up to tens."""
    return shoe.to_bytes(10, "little")


def draws(shoe: Counts) -> list[tuple[int, float]]:
    """Each value that could come next, with its chance."""
    counts = unpack(shoe)
    size = sum(counts)
    return [(value, count / size) for value, count in enumerate(counts, 1) if count]
