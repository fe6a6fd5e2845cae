"""The coach's desk: decides which job the worker does next, and files its answers."""

import json
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from zlib import crc32

from casino.app.jobs import advice_job, odds_job
from casino.engine.odds import Advice, Odds, coach_for
from casino.games.catalogue import CUSTOM, rules_for, rules_only
from casino.house.books import Ungraded
from casino.house.history import Grade
from casino.house.house import House
from casino.house.record import Pricing
from casino.storage.codec import encode
from casino.storage.keys import Shelf
from casino.trainer.study import Boxes

ANSWERS_KEPT = 200
ODDS = "odds"


@dataclass
class Survey:
    """Working out a custom table's odds, part by part."""

    options: dict[str, str]
    parts: list[Any] = field(default_factory=list)
    running: bool = True
    odds: Odds | None = None

    @property
    def progress(self) -> float:
        return len(self.parts) / len(coach_for(CUSTOM).PARTS)

    @property
    def job(self) -> str | None:
        wanted = self.running and not self.odds
        return odds_job(CUSTOM, self.options, len(self.parts)) if wanted else None

    def take(self, part: Any) -> None:
        self.parts.append(part)
        if self.progress == 1:
            self.odds = coach_for(CUSTOM).assemble(rules_for(CUSTOM, self.options), self.parts)


class Desk:
    def __init__(self, figures: Callable[[str], Any], shelf: Callable[[], Shelf]) -> None:
        self._figures, self._shelf = figures, shelf
        self._answers: OrderedDict[str, Advice] = OrderedDict()
        self.survey: Survey | None = None

    def advice(self, job: str | None) -> Advice | None:
        return self._answers.get(job) if job else None

    def odds(self, table: str, options: Mapping[str, str]) -> Odds | None:
        """A preset's come from the build. Asking for a custom table's sets the worker going."""
        if table != CUSTOM:
            return Odds(**self._figures(table))
        rules = rules_only(options)
        if not self.survey or self.survey.options != rules:
            self.survey = Survey(rules, odds=self._kept_odds(rules))
        return self.survey.odds

    def pricing(self, table: str, options: Mapping[str, str]) -> Pricing | None:
        odds = self.odds(table, options)
        return partial(coach_for(table).expected, odds) if odds else None

    def next_job(self, wanted: Iterable[str], house: House) -> str | None:
        """The screen's questions come first, then grading, then any long calculation."""
        for job in (*wanted, *(self._jobs(house.save.ungraded[0]) if house.save.ungraded else ())):
            if job not in self._answers:
                return job
        return self.survey.job if self.survey else None

    def deliver(self, job: str, reply: str) -> None:
        if json.loads(job)[0] == "advice":
            self._answers[job] = Advice(**json.loads(reply))
            if len(self._answers) > ANSWERS_KEPT:
                self._answers.popitem(last=False)
        elif self.survey and job == self.survey.job:
            self.survey.take(json.loads(reply))
            if self.survey.odds:
                text = encode([self.survey.options, self.survey.odds])
                self._shelf().set(ODDS, f"{self._checksum(text)} {text}")

    def catch_up(self, house: House, now: float) -> None:
        """Write whatever has been answered into the record, and mistakes into the trainer."""
        save = house.save
        while save.ungraded:
            entry = save.ungraded[0]
            answers = [self._answers[job] for job in self._jobs(entry) if job in self._answers]
            if len(answers) < len(entry.moves):
                break
            moves = list(zip(answers, entry.moves, strict=True))
            for advice, move in moves:
                if advice.cost(move) and advice.topic and not advice.uncounted:
                    cards = save.progress.flashcards.setdefault(entry.positions[0].table, {})
                    Boxes(cards).answered(advice.topic, advice.cost(move), now)
            house.record.grade(
                entry, [Grade(a.best, a.cost(move) * entry.bet) for a, move in moves]
            )
        survey, chosen = self.survey, save.options.get(CUSTOM, {})
        if save.unpriced and survey and survey.odds and survey.options == rules_only(chosen):
            house.record.price(partial(coach_for(CUSTOM).expected, survey.odds))

    def _jobs(self, entry: Ungraded) -> Iterator[str]:
        return (advice_job(position, counting=True) for position in entry.positions)

    def _checksum(self, text: str) -> str:
        """A preset's odds go into it, so what was kept lapses if the calculation changes."""
        return str(crc32((encode(self._figures("vegas")) + text).encode()))

    def _kept_odds(self, options: Mapping[str, str]) -> Odds | None:
        """This is only a cache, so a checksum is all the checking that it needs."""
        if rules_for(CUSTOM, options) == rules_for("vegas"):
            return self.odds("vegas", {})
        checksum, _, text = (self._shelf().get(ODDS) or "").partition(" ")
        if not text or not text.isascii() or checksum != self._checksum(text):
            return None
        kept_for, odds = json.loads(text)
        return Odds(**odds) if kept_for == options else None
