"""A table's strategy sheet, to learn from or print: `#/trainer/sheet/<table>?<settings>`."""

from collections.abc import Iterable

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import SheetJob
from casino.app.jobs.waiting import waiting_view
from casino.app.screen import Help, Screen
from casino.engine.refusal import Refusal
from casino.games.catalogue import TableSetup, listing, presets_at, view_at
from casino.rooms.table.links import drill_link
from casino.widgets.controls import button, row


class SheetScreen(Screen):
    title = "Strategy sheet"

    def __init__(self, context: Context, setup: TableSetup) -> None:
        super().__init__(context)
        table_id, self._rules = setup.table_id, setup.rules
        name, sheet = listing(table_id).name, view_at(table_id).sheet
        if not sheet:
            raise Refusal(f"{name} has no strategy sheet.")
        self._sheet, self._job = sheet, SheetJob(setup)
        self.back = name, f"#/{table_id}"
        rules = self._rules.for_odds()
        known_as = (
            preset.name
            for preset in presets_at(table_id)
            if TableSetup(table_id, preset.settings).rules.for_odds() == rules
        )
        self._heading = next(known_as, name)

    def jobs(self) -> Iterable[AnyJob]:
        return [self._job]

    def do_print(self, _: str) -> None:
        self.context.device.print()

    def help(self) -> Help:
        return Help(
            ["The sheet is made for this table as it is set. It prints on one page."],
            {"P": "Print"},
        )

    def view(self) -> h.Node:
        if (found := self.context.queue.answer(self._job)) is None:
            doing = "Making a sheet for these rules…"
            return h.div(".page.lone")[waiting_view(self.context.queue, self._job, doing)]
        return h.div(".page.printable")[
            h.header(".heading-row")[
                h.h2[self._heading],
                row(drill_link(*self._job.setup), button("Print", "print", key="p", kind="quiet")),
            ],
            self._sheet.draw(self._rules, found),
        ]
