"""A table's presets, each with what it returns and what an hour of it costs."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h

from casino.app.context import Context
from casino.engine.money import dollars
from casino.engine.settings import Preset, Settings, habits, spelt_out, without_company
from casino.games.catalogue import (
    TableSetup,
    fast_at,
    listing,
    presets_at,
    rules_at,
    settings_at,
    tables_of,
    view_at,
)
from casino.rooms.table.estimates import estimated_gain, estimates_at
from casino.widgets.controls import data_table, whose_edge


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
    return h.div(".flow")[h.p[words], table]


def good_rules_view(here: Offer, usual: Offer, stake: int) -> h.Node:
    return h.p(".aside")[
        h.b["These rules are the good ones."],
        f" At {dollars(stake)} a round, a typical {usual.name} ({usual.figure.lower()}) "
        f"{_an_hour(usual)}. This table {_an_hour(here)}.",
    ]


def hourly_cost(setup: TableSetup, gain: float, stake: int) -> float:
    """In cents, on the usual kind of bet at a typical pace."""
    return -gain * stake * fast_at(setup.table_id).pace


def offers(context: Context, table_id: str, chosen: Settings | None, stake: int) -> list[Offer]:
    """The presets, and last the `chosen` settings if they are none of them."""
    declared, estimates = without_company(settings_at(table_id)), estimates_at(context, table_id)

    def in_full(settings: Settings) -> dict[str, str]:
        return spelt_out(
            rules_at(table_id, {**settings, **habits(declared, chosen or {})}), declared
        )

    def offer(preset: Preset) -> Offer:
        setup = TableSetup(table_id, preset.settings)
        current = chosen is not None and in_full(chosen) == in_full(preset.settings)
        if odds := context.odds(setup):
            figure = view_at(table_id).guide.odds_label(odds)
            return Offer(preset.name, current, figure, hourly_cost(setup, odds.gain, stake))
        if not estimates or (gain := estimated_gain(estimates, setup)) is None:
            return Offer(preset.name, current)
        hourly = hourly_cost(setup, gain, stake)
        return Offer(preset.name, current, whose_edge(gain, rough=True), hourly, rough=True)

    named = [offer(preset) for preset in presets_at(table_id)]
    if named and chosen is not None and not any(each.current for each in named):
        return [*named, offer(Preset("Your own", chosen))]
    return named


def comparison(context: Context, setup: TableSetup, stake: int) -> h.Node:
    """The table beside its presets, if it has any."""
    priced = offers(context, *setup, stake)
    return hourly_view(priced, stake, fast_at(setup.table_id).pace) if priced else None


def good_rules(context: Context, setup: TableSetup, stake: int) -> h.Node:
    """For a table with the rules that another's presets begin from: what the next one costs."""
    for line in tables_of(listing(setup.table_id).game):
        if line.id == setup.table_id or not presets_at(line.id):
            continue
        if rules_at(line.id).for_odds() == rules_at(setup.table_id).for_odds():
            here, usual, *_ = offers(context, line.id, {}, stake)
            return good_rules_view(here, usual, stake)
    return None
