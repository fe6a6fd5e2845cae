"""The two ends of a visit, and the practice wallet's ribbon."""

from collections.abc import Sequence

import htpy as h

from casino.app.views.frame import icon, icon_button
from casino.app.views.scores import described
from casino.engine.money import dollars
from casino.games.catalogue import listing
from casino.house.books import HIGHEST_BUY_IN, LOWEST_BUY_IN
from casino.house.house import House
from casino.house.scores import OWN_KEPT, Change
from casino.widgets.controls import alert, button, field, link, row


def table_links(tables: Sequence[str], kind: str = "") -> h.Element:
    return h.div(".fields")[[link(listing(name).name, f"#/{name}", kind) for name in tables]]


def buy_in_view(amount: str, error: str) -> h.Node:
    limits = f"{dollars(LOWEST_BUY_IN)} to {dollars(HIGHEST_BUY_IN)}"
    return h.form(data_do="start")[
        h.p[f"Start with any amount of play money from {limits}. One wallet serves every table."],
        field("Buy-in, in dollars", "buy-in", amount, inputmode="decimal", autofocus=True),
        alert(error),
        row(button("Start the visit", kind="primary")),
    ]


def unfinished_view(problem: str, waiting: Sequence[str]) -> h.Node:
    return h.p(role="alert")[problem], table_links(waiting, "primary")


def _placing(change: Change) -> h.Node:
    if change.missed:
        return h.p[
            f"This visit misses the high scores, which keep your best {OWN_KEPT}. "
            "Its rounds stay in your record."
        ]
    return [
        h.p[
            f"This visit is number {place} in the high scores.",
            [f" It pushes out {described(dropped)}." for dropped in change.dropped],
        ]
        for place, score in enumerate(change.scores, 1)
        if any(score is added for added in change.added)
    ]


def cash_out_view(story: h.Node, down: int, change: Change, name: str, error: str) -> h.Node:
    """`down` is the cents still on the tables."""
    backup = "Browsers can clear what is saved here. Settings has a backup."
    return h.form(".cashing-out", data_do="finish")[
        story,
        h.p[f"You leave with the {dollars(down)} on the tables too, which will come down."]
        if down
        else None,
        _placing(change),
        alert(error),
        h.div(".signing")[
            field("Your name, for the high scores", "name", name) if change.added else None,
            row(button("End the visit", kind="primary"), button("Not now", "close", kind="quiet")),
        ],
        h.p(".aside")[backup] if change.added else None,
    ]


def shortfall(house: House, practice: bool) -> tuple[str, h.Element]:
    """For a player who cannot make this table's minimum: what is wrong, and the way on."""
    seat = house.visit.seat
    takes = f"the {dollars(house.needed_at(seat))} that a round takes"
    least = takes if listing(seat).stakes > 1 else ""
    if practice:
        words = f"The practice wallet is below {least or 'the minimum'}."
        return words, button("Start over", "restart", kind="primary")
    if house.affordable:
        least = least or "this table's minimum"
        words = f"{dollars(house.balance)} is below {least}."
        return words, button("Tables still open", "still_open", kind="primary")
    if house.waiting:
        words, line = "You are out of chips, but a round is waiting.", listing(house.waiting[0])
        return words, link(line.name, f"#/{line.id}", "primary")
    return "You are out of chips.", button("New visit", "cash_out", kind="primary")


def shortfall_view(words: str, way_on: h.Element) -> h.Element:
    """It takes the place of the chips. The focus stops short of the button: Enter was for Deal."""
    return h.div(
        "#short.controls", role="group", aria_label="What next", tabindex="-1", data_focus=True
    )[h.p[words], way_on]


def practice_ribbon(words: str, onward: str = "") -> h.Element:
    return h.div(".ribbon")[
        h.p(data_testid="practice")[h.b["Practice "], words],
        icon_button("restart", "Start over"),
        h.a(".button.bare", href=onward, aria_label="Next")[icon("next")] if onward else None,
    ]
