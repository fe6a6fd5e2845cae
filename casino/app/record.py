"""The player's record: `#/record` for this visit, `#/record/all` for all time."""

import htpy as h

from casino.app.context import Room, Screen
from casino.app.routes import Route
from casino.app.views.history import history_view, replay_link
from casino.app.views.record import record_view
from casino.games.catalogue import CUSTOM
from casino.house.history import KEPT
from casino.widgets.controls import button, row, status, tabs

ROUNDS_A_PAGE = 12


class RecordScreen(Screen):
    title = "Your record"

    def __init__(self, room: Room, all_time: bool) -> None:
        super().__init__(room)
        self._all_time = all_time
        self._page = 0
        if room.house.save.unpriced:  # Those rounds wait for the custom table's edge.
            room.desk.odds(CUSTOM, room.house.save.options.get(CUSTOM, {}))

    def view(self) -> h.Node:
        save, history = self.room.house.save, self.room.house.record.history
        ledger = save.all_time if self._all_time else save.visit.ledger
        skipped = self._page * ROUNDS_A_PAGE
        left = min(ledger.rounds, KEPT) - skipped
        logs = history.latest(save.all_time.rounds - skipped, min(left, ROUNDS_A_PAGE))
        unsettled = {entry.number for entry in save.ungraded} | set(map(int, save.unpriced))
        views = {"#/record": "This visit", "#/record/all": "All time"}
        return h.div(".page")[
            row(
                tabs(views, "#/record/all" if self._all_time else "#/record"),
                button("Backup", "backup", kind="quiet"),
            ),
            record_view(ledger, None if self._all_time else save.visit.buy_in, len(unsettled)),
            history_view(logs, newer=self._page > 0, older=left > ROUNDS_A_PAGE),
            h.div(".toast")[status(self.done)],
        ]

    def do_turn(self, pages: str) -> None:
        self._page += int(pages)

    def do_share(self, number: str) -> None:
        if log := self.room.house.record.history.get(int(number)):
            self.copy(self.room.device.address + replay_link(log))


def open_screen(room: Room, route: Route) -> Screen:
    return RecordScreen(room, all_time=route.rest == "all")
