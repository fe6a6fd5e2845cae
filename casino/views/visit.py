"""The two ends of a visit, and the practice wallet's ribbon."""

from collections.abc import Sequence

import htpy as h

from casino.games.catalogue import listing
from casino.house.save import HIGHEST_BUY_IN, LOWEST_BUY_IN, Visit
from casino.money import dollars, signed
from casino.views.frame import icon, icon_button
from casino.views.widgets import alert, button, field, figure, link, row, tone


def table_links(tables: Sequence[str]) -> h.Element:
    return h.p(".links")[[h.a(href=f"#/{name}")[listing(name).name] for name in tables]]


def buy_in_view(amount: str, error: str) -> h.Node:
    limits = f"{dollars(LOWEST_BUY_IN)} to {dollars(HIGHEST_BUY_IN)}"
    return h.form(data_do="start")[
        h.p[f"Start with any amount of play money from {limits}. One wallet serves every table."],
        field("Buy-in, in dollars", "buy-in", amount, inputmode="decimal", autofocus=True),
        alert(error),
        row(button("Start the visit", kind="primary")),
    ]


def unfinished_view(problem: str, waiting: Sequence[str]) -> h.Node:
    return h.p(role="alert")[problem], row(
        [link(listing(t).name, f"#/{t}", "primary") for t in waiting]
    )


def summary_view(visit: Visit) -> h.Node:
    total = visit.ledger.total
    return h.dl(".figures")[
        figure("Bought in", dollars(visit.buy_in)),
        figure("Leaving with", dollars(visit.balance)),
        figure("Net", signed(total.net), tone(total.net)),
        figure("Rounds", f"{total.rounds:,}"),
        figure("Biggest win", dollars(total.biggest_win)),
        figure("Mistakes cost", dollars(total.mistakes)),
    ]


def cash_out_view(visit: Visit, name: str, error: str) -> h.Node:
    signing = (
        field("Your name, for the high scores", "name", name, autofocus=True),
        h.p(".aside")["Browsers can clear what is saved here. Settings has a backup."],
    )
    return h.form(data_do="finish")[
        summary_view(visit),
        signing if visit.ledger.rounds else None,
        alert(error),
        row(button("End the visit", kind="primary"), button("Not now", "close", kind="quiet")),
    ]


def short_view(balance: int, affordable: Sequence[str], practice: bool) -> h.Node:
    """For a player who cannot make this table's minimum."""
    if practice:
        return h.p["The practice wallet is below the minimum. ", "Start over to play on."]
    if affordable:
        return h.p[f"{dollars(balance)} is too little here. Still open:"], table_links(affordable)
    return h.p["You are out of chips."], row(button("New visit", "cash_out", kind="primary"))


def waiting_view(waiting: Sequence[str]) -> h.Node:
    return h.p["You are out of chips, but a round is waiting:"], table_links(waiting)


def practice_ribbon(words: str, onward: str = "") -> h.Element:
    return h.div(".ribbon")[
        h.p(data_testid="practice")[h.b["Practice "], words],
        icon_button("restart", "Start over"),
        h.a(".button.bare", href=onward, aria_label="Next")[icon("next")] if onward else None,
    ]
