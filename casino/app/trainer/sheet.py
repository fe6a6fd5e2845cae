"""A table's strategy sheet, to learn from or print: `#/trainer/sheet/<table>?<settings>`."""

from collections.abc import Mapping, Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.findings import Finding
from casino.app.games import view_at
from casino.app.screen import Screen
from casino.engine.refusal import Refusal
from casino.games.catalogue import listing, presets_at
from casino.widgets.controls import alert, button, row


class SheetScreen(Screen):
    title = "Strategy sheet"
    own_wallet = False

    def __init__(self, context: Context, terms: Terms) -> None:
        super().__init__(context)
        table_id, self._rules = terms.table_id, terms.rules
        name, sheet = listing(table_id).name, view_at(table_id).sheet
        if not sheet:
            raise Refusal(f"{name} has no strategy sheet.")
        self._sheet, self._finding = sheet, Finding(sheet.finding, terms)
        self.back = name, f"#/{table_id}"
        rules = self._rules.for_odds()
        known_as = (
            preset.name
            for preset in presets_at(table_id)
            if Terms(table_id, preset.settings).rules.for_odds() == rules
        )
        self._heading = next(known_as, name)

    @property
    def findings_wanted(self) -> Sequence[Finding]:
        return (self._finding,)

    def do_print(self, _: str) -> None:
        self.context.device.print()

    def do_retry(self, _: str) -> None:
        self.context.findings.retry(self._finding)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        return ["The sheet is made for this table as it is set. It prints on one page."], {
            "P": "Print"
        }

    def view(self) -> h.Node:
        if (found := self.context.findings.get(self._finding)) is None:
            return h.div(".page.lone")[self._waiting()]
        return h.div(".page.printable")[
            h.header[h.h2[self._heading], button("Print", "print", key="p", kind="quiet")],
            self._sheet.draw(self._rules, found),
        ]

    def _waiting(self) -> h.Node:
        _, running, problem = self.context.findings.calculation(self._finding)
        if running:
            return h.p["Making a sheet for these rules…"], h.progress(aria_label="Progress")
        return alert(problem or "The sheet could not be made."), row(button("Try again", "retry"))
