"""The coach's answers so far. Looking one up starts nothing: the app asks what is missing."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from casino.app.jobs import advice_job, odds_job
from casino.engine.odds import Advice, Odds
from casino.engine.rules import Rules
from casino.engine.settings import Settings
from casino.games.catalogue import coach_at, rules_at
from casino.house.table import Position
from casino.storage.codec import sealed, unsealed
from casino.storage.keys import BufferedStorage

ADVICE_KEPT = 200
ODDS_KEPT = 24


def keep(cache: dict[Any, Any], key: object, value: object, most: int) -> None:
    cache[key] = value
    if len(cache) > most:
        del cache[next(iter(cache))]


class AdviceCache:
    def __init__(self) -> None:
        self._answers: dict[str, Advice] = {}

    def get(self, position: Position) -> Advice | None:
        return self._answers.get(advice_job(position))

    def next_job(self, wanted: Iterable[Position]) -> str | None:
        return next((job for job in map(advice_job, wanted) if job not in self._answers), None)

    def deliver(self, job: str, reply: str) -> None:
        keep(self._answers, job, Advice(**json.loads(reply)), ADVICE_KEPT)

    def give_up(self, job: str, problem: str) -> None:
        keep(self._answers, job, Advice({}), ADVICE_KEPT)


class Terms(NamedTuple):
    """A table, as it is set."""

    table_id: str
    settings: Settings

    @property
    def rules(self) -> Rules:
        return rules_at(self.table_id, self.settings)


class Calculation(NamedTuple):
    """How far a table's odds have got."""

    progress: float
    running: bool
    problem: str  # Why it stopped, if not at the player's word.


class OddsCache:
    """By rules: the build's odds, quick ones worked out here, and the worker's, once stored."""

    def __init__(
        self, figures: Callable[[str], Any], storage: Callable[[], BufferedStorage]
    ) -> None:
        self._figures, self._storage = figures, storage
        self._known: dict[Rules, Odds | None] = {}
        self._parts: dict[Rules, dict[int, Any]] = {}
        self._stopped: dict[Rules, str] = {}  # With the problem, if any.

    def get(self, terms: Terms) -> Odds | None:
        rules = terms.rules.for_odds()
        if rules not in self._known:
            keep(self._known, rules, self._find(terms.table_id, rules), ODDS_KEPT)
        return self._known[rules]

    def calculation(self, terms: Terms) -> Calculation:
        rules = terms.rules.for_odds()
        done = len(self._parts.get(rules, ()))
        progress = done / coach_at(terms.table_id).parts
        return Calculation(progress, rules not in self._stopped, self._stopped.get(rules, ""))

    def stop_or_resume(self, terms: Terms) -> None:
        rules = terms.rules.for_odds()
        if self._stopped.pop(rules, None) is None:
            self._stopped[rules] = ""

    def next_job(self, wanted: Iterable[Terms]) -> str | None:
        terms, parts = self._to_do(wanted)
        return odds_job(*terms, parts[0]) if terms else None

    def spare_job(self, wanted: Iterable[Terms]) -> str | None:
        """For a second worker, which starts from the other end."""
        terms, parts = self._to_do(wanted)
        shared = terms and len(parts) > 1 and coach_at(terms.table_id).parts_stand_alone
        return odds_job(*terms, parts[-1]) if terms and shared else None

    def _to_do(self, wanted: Iterable[Terms]) -> tuple[Terms | None, list[int]]:
        for terms in wanted:
            rules = terms.rules.for_odds()
            if not self.get(terms) and rules not in self._stopped:
                done = self._parts.get(rules, {})
                return terms, [n for n in range(coach_at(terms.table_id).parts) if n not in done]
        return None, []

    def deliver(self, job: str, reply: str) -> None:
        _, table_id, settings, number = json.loads(job)
        rules, coach = rules_at(table_id, settings).for_odds(), coach_at(table_id)
        if self._known.get(rules):  # Both workers took the last part.
            return
        parts = self._parts.get(rules, {}) | {number: json.loads(reply)}
        keep(self._parts, rules, parts, ODDS_KEPT)
        if len(parts) == coach.parts:
            del self._parts[rules]
            self._known[rules] = odds = coach.assemble(rules, [parts[n] for n in sorted(parts)])
            self._storage().set(f"odds-{table_id}", sealed(odds, self._key(rules)))

    def give_up(self, job: str, problem: str) -> None:
        _, table_id, settings, _ = json.loads(job)
        self._stopped[rules_at(table_id, settings).for_odds()] = problem

    def _find(self, table_id: str, rules: Rules) -> Odds | None:
        if built := self._figures("odds")["tables"].get(repr(rules)):
            return Odds(**self._figures(built))
        if not coach_at(table_id).parts:
            return coach_at(table_id).odds(rules)
        kept = unsealed(self._storage().get(f"odds-{table_id}") or "", self._key(rules))
        return Odds(**kept) if kept else None

    def _key(self, rules: Rules) -> str:
        """What was stored lapses when the rules, or any code behind the sums, have changed."""
        return f"{self._figures('odds')['code']} {rules!r}"
