"""Results that follow from a table's rules alone, but that its odds should not wait for."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from casino.app.caches import Calculation, Terms, keep
from casino.app.jobs import finding_job
from casino.games.catalogue import coach_at
from casino.storage.codec import sealed, unsealed
from casino.storage.keys import BufferedStorage

KEPT = 24


class Finding(NamedTuple):
    """One of those that the table's coach lists."""

    name: str
    terms: Terms

    @property
    def key(self) -> str:
        return f"{self.name} {coach_at(self.terms.table_id).for_findings(self.terms.rules)!r}"

    @property
    def preparations(self) -> int:
        return coach_at(self.terms.table_id).preparations

    @property
    def label(self) -> str:
        """Its place in storage, and among the build's figures."""
        return f"{self.name}-{self.terms.table_id}"


class FindingsCache:
    """The build's findings, or else the worker's. Each table's latest is stored."""

    def __init__(
        self, figures: Callable[[str], Any], storage: Callable[[], BufferedStorage]
    ) -> None:
        self._figures, self._storage = figures, storage
        self._known: dict[str, Any] = {}
        self._failed: dict[str, str] = {}  # With the problem, if it is known.
        self._prepared: dict[str, int] = {}  # The steps done so far.

    def get(self, finding: Finding) -> Any:
        """As plain JSON data, or None until it is known."""
        if finding.key not in self._known:
            keep(self._known, finding.key, self._find(finding), KEPT)
        return self._known[finding.key]

    def calculation(self, finding: Finding) -> Calculation:
        done = self._prepared.get(finding.key, 0) / (finding.preparations + 1)
        return Calculation(done, finding.key not in self._failed, self._failed.get(finding.key, ""))

    def retry(self, finding: Finding) -> None:
        self._failed.pop(finding.key, None)

    def retry_all(self) -> None:
        self._failed.clear()

    def next_job(self, wanted: Iterable[Finding]) -> str | None:
        for finding in wanted:
            if self.get(finding) is None and finding.key not in self._failed:
                step = self._prepared.get(finding.key, 0)
                return finding_job(
                    finding.name, *finding.terms, step if step < finding.preparations else None
                )
        return None

    def deliver(self, job: str, reply: str) -> None:
        finding, found = _asked_by(job), json.loads(reply)
        steps = self._prepared.pop(finding.key, 0)
        if found is None:
            keep(self._prepared, finding.key, steps + 1, KEPT)
            return
        keep(self._known, finding.key, found, KEPT)
        self._storage().set(finding.label, sealed(found, self._seal(finding)))

    def give_up(self, job: str, problem: str) -> None:
        self._failed[_asked_by(job).key] = problem

    def _find(self, finding: Finding) -> Any:
        if built := self._figures("findings").get(finding.key):
            return self._figures(built)
        return unsealed(self._storage().get(finding.label) or "", self._seal(finding))

    def _seal(self, finding: Finding) -> str:
        """What was stored lapses when the rules, or any code behind the sums, have changed."""
        return f"{self._figures('odds')['code']} {finding.key}"


def _asked_by(job: str) -> Finding:
    _, name, table_id, settings, _ = json.loads(job)
    return Finding(name, Terms(table_id, settings))
