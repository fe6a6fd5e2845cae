"""Chips: stacks on the felt, and the rack that the player bets from."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.engine.money import DOLLAR, dollars
from casino.widgets.controls import rendered, tone

DENOMINATIONS = (1000, 500, 100, 25, 5, 1)
TALLEST = 7


def chips_for(cents: int) -> list[int]:
    """The chips that make up an amount, largest first, as far as a stack has room."""
    chips: list[int] = []
    left = max(cents // DOLLAR, 1)
    for value in DENOMINATIONS:
        number, left = divmod(left, value)
        chips += [value] * min(number, TALLEST)
    return chips[:TALLEST]


@lru_cache(maxsize=128)
def stack(cents: int, kind: str = "") -> Markup:
    chips = [
        h.i(class_=f"chip-{value}", style=f"--level:{level}")
        for level, value in enumerate(chips_for(cents))
    ]
    return rendered(h.span(class_=["stack", kind], aria_hidden="true")[chips])


def stake_view(stake: int, net: int | None = None) -> h.Element:
    """A stake. Once there is a `net`, the chips travel to whoever won them."""
    if net is None or net == 0:
        piles = [stack(stake)] if stake else []
    elif net > 0:
        piles = [stack(stake), stack(net, "paid")]
    else:
        piles = [stack(stake + net)] if stake + net > 0 else []
        piles.append(stack(-net, "taken"))
    return h.span(class_=["stake", None if net is None else tone(net)])[
        h.span(".piles")[piles], h.span(".amount")[dollars(stake)] if stake else None
    ]


@lru_cache(maxsize=32)
def rack(max_bet: int, chosen: str | None) -> Markup:
    """Chips that add to the bet, or, where one is `chosen`, chips to choose among."""
    values = [value for value in reversed(DENOMINATIONS) if value * DOLLAR <= max_bet][:5]
    chips = [
        h.button(
            class_=f"chip chip-{value}",
            type="button",
            data_do=f"chip {value}",
            aria_label=f"${value} chip",
            aria_pressed=None if chosen is None else str(chosen == str(value)).lower(),
        )[h.span[value]]
        for value in values
    ]
    return rendered(chips)
