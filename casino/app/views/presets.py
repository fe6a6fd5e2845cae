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
    rough: bool = False  # Whether the figures are estimates.


def _amount(cents: float, rough: bool) -> str:
    """An estimate earns two figures."""
    if rough:
        return f"about {dollars(round(float(f'{cents:.2g}')))}"
    return dollars(cents, exact=True)


def _an_hour(offer: Offer) -> str:
    cost = offer.hourly or 0
    return f"{'costs' if cost >= 0 else 'earns'} {_amount(abs(cost), offer.rough)} an hour"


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
            None if offer.hourly is None else h.span(".hourly")[_an_hour(offer)],
        ]
        for number, offer in enumerate(presets)
    ]
    return (
        h.div(".presets", role="group", aria_label="Start from")[plates],
        h.p(".aside")[f"An hour is {_at(stake, pace)}."],
    )


def typical_view(plates: h.Node) -> h.Node:
    return h.div(".typical")[h.p(".aside")["Start from a typical table"], plates]


def hourly_view(offers: Sequence[Offer], stake: int, pace: int) -> h.Node:
    """The first offer is the table as it usually is."""
    costs = {offer: offer.hourly for offer in offers if offer.hourly is not None}
    usual, yours = offers[0], next(offer for offer in offers if offer.current)
    words = f"On average, playing here {_an_hour(yours)}."
    if yours != usual and usual in costs:
        words += f" {usual.name} {_an_hour(usual)}."
    most = max(map(abs, costs.values())) or 1
    rows = [
        (
            h.b[f"{offer.name} (here)"] if offer.current else offer.name,
            h.span(".share", style=f"--share:{max(cost, 0) / most:.3f}")[
                _amount(cost, offer.rough)
            ],
        )
        for offer, cost in costs.items()
    ]
    table = data_table(f"An hour: {_at(stake, pace)}", ("Table", "Costs"), rows)
    return h.div(".flow.compared")[h.p[words], table]


def good_rules_view(here: Offer, usual: Offer, stake: int) -> h.Node:
    return h.p(".aside.compared")[
        h.b["These rules are the good ones."],
        f" At {dollars(stake)} a round, a typical {usual.name} ({usual.figure.lower()}) "
        f"{_an_hour(usual)}. This table {_an_hour(here)}.",
    ]
