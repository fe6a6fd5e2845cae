"""The coach's answers, for a player who may have chosen to be judged by their count."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from casino.app.caches import ADVICE_KEPT, AdviceCache, OddsCache, Terms, keep
from casino.app.findings import Finding, FindingsCache
from casino.app.jobs import advice_job
from casino.engine.counting import COUNTS, INDEX_FINDINGS, Counter, IndexPlay
from casino.engine.odds import Advice
from casino.games.catalogue import coach_at
from casino.house.table import Position, Table

WITHIN_A_COUNTS_REACH = 0.3  # In bets: the most by which a count is likely to move a decision.
NO_INDICES = "this is for a fresh shoe, since the indices could not be worked out"


class Judge(AdviceCache):
    """The worker advises on a fresh shoe, and the count's indices are applied here."""

    def __init__(self, odds: OddsCache, findings: FindingsCache) -> None:
        super().__init__()
        self._odds, self._findings = odds, findings
        self._judged: dict[tuple[str, bool], Advice] = {}

    def get(self, position: Position) -> Advice | None:
        fresh = super().get(_uncounted(position))
        if not fresh or not fresh.values or position.count not in COUNTS:
            return fresh
        finding = _finding(position)
        if (found := self._findings.get(finding)) is None:
            return None if self._findings.calculation(finding).running else _lenient(fresh)
        odds = self._odds.get(finding.terms)
        if (key := (advice_job(position), bool(odds))) not in self._judged:
            plays = [IndexPlay(*play) for play in found]
            counter = Counter(COUNTS[position.count], position.reading, plays, odds)
            played = Table.at(position, Random(0)).upcoming
            judged = coach_at(position.table).by_count(played, fresh, counter)
            keep(self._judged, key, judged, ADVICE_KEPT)
        return self._judged[key]

    def next_job(self, wanted: Iterable[Position]) -> str | None:
        return super().next_job(map(_uncounted, wanted))

    def findings_wanted(self, positions: Iterable[Position]) -> Iterator[Finding]:
        """Only for those that today's rules can reach."""
        for position in positions:
            fresh = super().get(_uncounted(position))
            if position.count in COUNTS and fresh and fresh.values:
                yield _finding(position)


def _uncounted(position: Position) -> Position:
    return replace(position, count="", reading=0.0) if position.count else position


def _finding(position: Position) -> Finding:
    return Finding(INDEX_FINDINGS[position.count], Terms(position.table, position.settings))


def _lenient(fresh: Advice) -> Advice:
    close = [move for move in fresh.values if fresh.cost(move) < WITHIN_A_COUNTS_REACH]
    return replace(fresh, why=NO_INDICES, excused=close)
