"""After the test: it is marked, the coach prices its errors, and the Lab plays it flawlessly."""

from collections.abc import Mapping, Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.findings import Finding
from casino.app.indices import Indices
from casino.app.runner import Runner
from casino.app.screen import Screen
from casino.app.trainer.exam.marking import Marking
from casino.app.trainer.exam.proctor import Proctor, house_for, ramp_of
from casino.app.views.coach import calculation_view
from casino.app.views.report_card import card_view, marking_view, outlook, simulating_view
from casino.engine.money import plain
from casino.engine.refusal import Refusal
from casino.games.catalogue import fast_at
from casino.house.table import Position
from casino.lab.jobs import lab_job, read_answer
from casino.lab.plan import Plan
from casino.trainer.course import TEST
from casino.trainer.exam import Paper, Report, Sitting
from casino.trainer.progress import Progress, Standard

FLAWLESS_ROUNDS = 5_000_000


def flawless_plan(paper: Paper) -> Plan:
    return Plan(
        table=paper.table,
        settings=paper.settings,
        bet=plain(paper.base),
        rounds=FLAWLESS_ROUNDS,
        count=paper.count,
        ramp=ramp_of(paper).steps,
    )


def _is_finished(sitting: Sitting) -> bool:
    proctor = Proctor(sitting, Runner(house_for(sitting), sitting.paper.table))
    proctor.replay()
    return proctor.over


class ReportScreen(Screen):
    title = "Report card"
    back = ("Trainer", "#/trainer")
    own_wallet = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._progress: Progress = context.house.books.progress
        sitting = self._progress.sitting
        self._unmarked = sitting if sitting and _is_finished(sitting) else None
        self._marking: Marking | None = None
        self._job, self._simulated, self._problem = "", 0.0, ""

    @property
    def has_card(self) -> bool:
        return bool(self._unmarked or self._progress.report)

    @property
    def gone(self) -> bool:
        return self._progress is not self.context.house.books.progress

    @property
    def _report(self) -> Report | None:
        return None if self._unmarked else self._progress.report

    @property
    def _paper(self) -> Paper:
        source = self._unmarked or self._progress.report
        assert source
        return source.paper

    @property
    def _terms(self) -> Terms:
        return Terms(self._paper.table, self._paper.settings)

    @property
    def _indices(self) -> Indices:
        return Indices(self.context, self._terms, self._paper.count)

    @property
    def odds_wanted(self) -> Sequence[Terms]:
        return (self._terms,) if self._unmarked else ()

    @property
    def findings_wanted(self) -> Sequence[Finding]:
        return self._indices.wanted if self._unmarked else ()

    @property
    def positions_wanted(self) -> Sequence[Position]:
        return [misplay.position for misplay in self._marking.misplays] if self._marking else ()

    @property
    def simulation_wanted(self) -> str | None:
        return self._job or None

    def update(self) -> None:
        if self._unmarked:
            self._mark(self._unmarked)
        report = self._report
        if report and report.flawless is None and not self._job and not self._problem:
            try:
                odds = self.context.odds.get(self._terms)
                self._job = lab_job(flawless_plan(report.paper), odds, self._indices.plays)
            except Refusal as refusal:
                self._problem = str(refusal)

    def _mark(self, sitting: Sitting) -> None:
        odds, plays = self.context.odds.get(self._terms), self._indices.plays
        if not self._marking and odds and plays is not None:
            self._marking = Marking(sitting, odds, plays)
        if self._marking and (report := self._marking.report(self.context.advice.get)):
            self._progress.report, self._progress.sitting = report, None
            self._progress.record(TEST.id, report.passed, Standard(1, 1))
            self._unmarked = self._marking = None
            self.context.speech.append("You passed." if report.passed else "Not yet a pass.")

    def simulated(self, job: str, reply: str | None, problem: str) -> None:
        if job != self._job or not (report := self._report):
            return
        if reply is None:
            self._job, self._problem = "", problem
            return
        self._simulated, summary = read_answer(reply)
        if self._simulated == 1:
            report.flawless, report.flawless_error = summary.per_round
            self._job = ""
            self.context.speech.append(" ".join(outlook(report, self._pace)))

    def do_simulation(self, _: str) -> None:
        """Stop it, or start it again."""
        self._job, self._problem = "", "The simulation is stopped." if self._job else ""

    @property
    def _pace(self) -> int:
        return fast_at(self._paper.table).pace

    def view(self) -> h.Node:
        if report := self._report:
            return card_view(report, self._pace, simulating_view(self._simulated, self._problem))
        if not self.context.odds.get(self._terms):
            return marking_view(calculation_view(self.context.odds.calculation(self._terms)))
        return marking_view(self._indices.waiting() if self._indices.plays is None else None)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        return [
            "A wrong play is priced by the coach, for the count at the time. A wrong bet "
            "is priced by the edge at that count, so betting too much at a good count costs only "
            "risk. A wrong count is charged with the bets and plays that followed from it.",
            f"The flawless counter is the Lab's: {FLAWLESS_ROUNDS:,} rounds at this table, with "
            "your ramp and every index. The ± is two standard errors.",
        ], {}
