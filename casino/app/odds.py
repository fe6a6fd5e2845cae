"""The dialog with a table's exact odds."""

from collections.abc import Callable

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.screen import Screen
from casino.app.views.coach import calculation_view
from casino.engine.odds import Odds
from casino.games.catalogue import listing


class OddsDialog(Screen):
    def __init__(
        self, context: Context, terms: Terms, sheet: Callable[[Odds], h.Node], sides: h.Node
    ) -> None:
        super().__init__(context)
        self.title = f"The odds at {listing(terms.table_id).name}"
        self._terms, self._sheet, self._sides = terms, sheet, sides

    def view(self) -> h.Node:
        if odds := self.context.odds.get(self._terms):
            return self._sheet(odds), self._sides
        return calculation_view(self.context.odds.calculation(self._terms)), self._sides

    def do_print(self, _: str) -> None:
        self.context.device.print()
