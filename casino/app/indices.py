"""A table's index plays, for any screen that needs them."""

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.findings import Finding
from casino.engine.counting import COUNTS, INDEX_FINDINGS, IndexPlay
from casino.widgets.controls import alert, button, row


class Indices:
    """For the player's own count, unless another is named. It is cheap to make afresh.

    A screen returns `wanted` as its `findings_wanted`, and draws `waiting()` until it has `plays`.
    """

    def __init__(self, context: Context, terms: Terms, count: str = "") -> None:
        count = count or context.preferences.count_system
        self.system = COUNTS[count]
        self._cache, self._finding = context.findings, Finding(INDEX_FINDINGS[count], terms)

    @property
    def wanted(self) -> tuple[Finding]:
        return (self._finding,)

    @property
    def plays(self) -> list[IndexPlay] | None:
        """The most valuable first, or None until they are known."""
        found = self._cache.get(self._finding)
        return None if found is None else [IndexPlay(*play) for play in found]

    def waiting(self) -> h.Element:
        done, running, problem = self._cache.calculation(self._finding)
        if running:
            words = f"Working out the {self.system.name} indices for these rules…"
            return h.div(".flow")[
                h.p[words], h.progress(value=f"{done:.2f}", aria_label="Progress")
            ]
        problem = problem or "The indices could not be worked out."
        return h.div(".flow")[alert(problem), row(button("Try again", "find_again"))]
