"""Cashing out: the visit's story, and its place among the high scores."""

from collections.abc import Sequence

import htpy as h

from casino.app.context import Context
from casino.app.runner import bring_down
from casino.app.screen import Dialog
from casino.app.table_links import table_links
from casino.engine.money import dollars
from casino.engine.refusal import Refusal
from casino.house.scores import OWN_KEPT, Change, entered, tidy_name
from casino.rooms.record.story import story_view
from casino.widgets.controls import alert, button, field, row


class CashOut(Dialog):
    title = "Your visit"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fields["name"] = context.house.books.name

    def view(self) -> h.Node:
        house = self.context.house
        try:
            house.check_may_leave()
        except Refusal as refusal:
            return unfinished_view(str(refusal), house.unfinished)
        story, name = story_view(house), self.fields["name"]
        return cash_out_view(story, house.on_tables, self._change(), name, self.error)

    def _change(self) -> Change:
        """What this visit would do to the high scores."""
        house = self.context.house
        score = house.score("", self.context.device.today())
        return entered(house.books.scores, [score] if score.rounds else [])

    def do_finish(self, _: str) -> None:
        house, device = self.context.house, self.context.device
        scored = bool(self._change().added)
        name = tidy_name(self.fields["name"])  # A bad one is refused before any chip moves.
        bring_down(house)
        house.cash_out(name, device.today())
        self.context.dialog = None
        device.go("#/scores" if scored else "#/")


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
            [f" It pushes out {dropped}." for dropped in change.dropped],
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
