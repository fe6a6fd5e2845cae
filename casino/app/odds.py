"""The dialog with a table's exact odds."""

from collections.abc import Callable, Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.findings import Finding
from casino.app.indices import Indices
from casino.app.runner import has_indices
from casino.app.screen import Screen
from casino.app.views.coach import calculation_view
from casino.app.views.indices import indices_view
from casino.engine.odds import Odds
from casino.games.catalogue import listing


class OddsDialog(Screen):
    def __init__(
        self, context: Context, terms: Terms, sheet: Callable[[Odds], h.Node], sides: h.Node
    ) -> None:
        super().__init__(context)
        self.title = f"The odds at {listing(terms.table_id).name}"
        self._terms, self._sheet, self._sides = terms, sheet, sides
        self._indices = Indices(context, terms) if has_indices(terms.table_id) else None

    @property
    def findings_wanted(self) -> Sequence[Finding]:
        """They come below the odds, so they wait their turn."""
        return self._indices.wanted if self._indices and self.context.odds.get(self._terms) else ()

    def view(self) -> h.Node:
        if odds := self.context.odds.get(self._terms):
            return self._sheet(odds), self._index_plays(), self._sides
        return calculation_view(self.context.odds.calculation(self._terms)), self._sides

    def _index_plays(self) -> h.Node:
        if not (indices := self._indices):
            return None
        plays = indices.plays
        return h.section(".flow.indices", data_testid="indices")[
            h.h3[f"Index plays for {indices.system.name}"],
            indices.waiting() if plays is None else indices_view(indices.system, plays),
        ]

    def do_print(self, _: str) -> None:
        self.context.device.print()
