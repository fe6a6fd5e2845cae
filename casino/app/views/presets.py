"""A table's presets: as plates to choose from, and side by side by what an hour costs."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h

from casino.engine.money import dollars
from casino.widgets.controls import data_table


class Offer(NamedTuple):
    """A way to set the table. Its figures are missing until its odds are known."""

    name: str
    current: bool
    figure: str = ""
    hourly: float | None = None  # The cents that an hour costs.


def _an_hour(cost: float) -> str:
    return f"{'costs' if cost >= 0 else 'earns'} {dollars(abs(cost), exact=True)} an hour"


def _at(stake: int, pace: int) -> str:
    return f"{pace:,} rounds at {dollars(stake)}, with best play"


def presets_view(presets: Sequence[Offer], stake: int, pace: int) -> h.Node:
    plates = [
        h.button(
            ".preset",
            id=f"preset-{number}",
            type="button",
            data_do=f"named {number}",
            aria_pressed=str(offer.current).lower(),
        )[
            h.b[offer.name],
            " ",
            h.span[offer.figure],
            " ",
            None if offer.hourly is None else h.span(".hourly")[_an_hour(offer.hourly)],
        ]
        for number, offer in enumerate(presets)
    ]
    return (
        h.div(".presets", role="group", aria_label="Start from")[plates],
        h.p(".aside")[f"An hour is {_at(stake, pace)}."],
    )


def hourly_view(offers: Sequence[Offer], stake: int, pace: int) -> h.Node:
    """The first offer is the table as it usually is."""
    costs = {offer: offer.hourly for offer in offers if offer.hourly is not None}
    usual, yours = offers[0], next(offer for offer in offers if offer.current)
    words = f"On average, playing here {_an_hour(costs[yours])}."
    if yours != usual and usual in costs:
        words += f" {usual.name} {_an_hour(costs[usual])}."
    most = max(map(abs, costs.values())) or 1
    rows = [
        (
            h.b[f"{offer.name} (here)"] if offer.current else offer.name,
            h.span(".share", style=f"--share:{max(cost, 0) / most:.3f}")[dollars(cost, exact=True)],
        )
        for offer, cost in costs.items()
    ]
    return h.p[words], data_table(f"An hour: {_at(stake, pace)}", ("Table", "Costs"), rows)
