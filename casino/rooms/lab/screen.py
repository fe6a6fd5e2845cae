"""What will happen to my money? The screen opens on an answer, and the form asks for another."""

from collections.abc import Iterable, Mapping

import htpy as h

from casino.app.clipboard import copy_link
from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.trips import BringJob, TripsJob
from casino.app.screen import Help, Screen
from casino.engine.counting import LAB_COUNTS
from casino.engine.money import plain
from casino.engine.refusal import Refusal
from casino.engine.settings import Choice
from casino.games.catalogue import GAMES, settings_at
from casino.rooms.lab.answer import answer_view, spoken
from casino.rooms.lab.best_ramp import SIZING, advice_for, best_ramp_view
from casino.rooms.lab.comparing import B, changes_between, parted, ramp_like, second
from casino.rooms.lab.counting import counting_view
from casino.rooms.lab.editing import OPTION, edited, stakes_in, with_stakes
from casino.rooms.lab.examples import examples, link_to
from casino.rooms.lab.form import PlanForm, form_view
from casino.rooms.lab.names import LETTERS
from casino.rooms.lab.page import examples_view, page_view
from casino.rooms.lab.query import USUAL, LabQuery
from casino.rooms.lab.scouting import scouting_jobs, scouting_view
from casino.rooms.lab.trial import Trial
from casino.simulator import report

# A choice in one of these is run at once. Typed entries wait for Run.
MENUS = (
    "game",
    "rules",
    "on",
    "add",
    "system",
    "count",
    "decks-left",
    "risk",
    "spread",
    f"{OPTION}wait",
)


class LabScreen(Screen):
    title = "The Lab"

    def __init__(self, context: Context, query: Mapping[str, str]) -> None:
        super().__init__(context)
        self.fields, self._changes = parted(query or edited(USUAL, "game", next(iter(GAMES))))
        self._shown = self.fields, self._changes  # As they were when last run.
        self._trials: list[Trial] = []
        self._editing_b = False
        self._open: set[str] = set()  # Of the parts that fold away, such as form and details.
        self._told: list[Trial] = []  # The last whose answer was read out.
        try:
            self._start()
        except Refusal as refusal:
            self.error, self._open = str(refusal), {"form", "more"}
            self.fields = LabQuery(self.fields).mendable()
            mended = LabQuery(second(self.fields, self._changes)).mendable()
            self._changes = changes_between(self.fields, mended)

    def _start(self) -> None:
        trials = [self._trial(self.fields)]
        try:
            trials += [self._trial(self._second)] if self._changes else []
        except Refusal as refusal:
            self._editing_b = True
            raise Refusal(f"In plan B: {refusal}") from None
        self._trials, self._shown = trials, (dict(self.fields), dict(self._changes))
        for job in self.jobs():
            self.context.queue.resume(job)

    def _trial(self, fields: Mapping[str, str]) -> Trial:
        question = LabQuery(fields)
        plan = question.plan()
        return Trial(plan, question.pace(), int(fields["risk"]) / 100, self.context.queue)

    @property
    def _second(self) -> dict[str, str]:
        return second(self.fields, self._changes)

    @property
    def _in_form(self) -> dict[str, str]:
        return self._second if self._editing_b else self.fields

    def _put(self, fields: dict[str, str]) -> None:
        if self._editing_b:
            self._changes = changes_between(self.fields, fields)
            return
        if fields["table"] != self.fields["table"] and "table" not in self._changes:
            self._changes = {k: text for k, text in self._changes.items() if k in USUAL}
        self.fields = fields

    # Actions

    def typed(self, name: str, value: str) -> None:
        of_plan_a = name == "risk" or name.startswith(SIZING)
        name = name.removeprefix(B).removeprefix(SIZING)
        if of_plan_a:
            self.fields = self.fields | {name: value}
        else:
            fields = edited(self._in_form, name, value)
            if self._editing_b and name == "count" and value in LAB_COUNTS and self.fields["count"]:
                fields["ramp"] = ramp_like(LabQuery(self.fields), value)
            self._put(fields)
        declared = {setting.name: setting for setting in settings_at(self._in_form["table"])}
        if name in MENUS or isinstance(declared.get(name), Choice):
            self.do_run("")

    def do_run(self, _: str) -> None:
        self._start()
        self.context.readdress(link_to(*self._shown))

    def do_ask(self, _: str) -> None:
        self.do_run("")
        self._open.discard("form")

    def do_cancel(self, _: str) -> None:
        """Close the form, and forget what was typed in it but not run."""
        self.fields, self._changes = map(dict, self._shown)
        self._open.discard("form")

    def do_edit(self, plan: str) -> None:
        self._editing_b = plan == "b"
        self._open.add("form")

    def do_uncompare(self, _: str) -> None:
        self._changes, self._editing_b = {}, False
        self.do_run("")

    def do_remove(self, spot: str) -> None:
        stakes = stakes_in(LabQuery(self._in_form))
        self._put(with_stakes(self._in_form, {s: text for s, text in stakes.items() if s != spot}))
        self.do_run("")

    def do_fold(self, part: str) -> None:
        self._open ^= {part}

    def do_ramp(self, _: str) -> None:
        """Take up the best ramp. The spread is kept, or it would shrink to that of each new one."""
        advice = advice_for(self._trials[0], self._shown[0]) if self._trials else None
        if advice and advice.best:
            ramp, spread = advice.best.ramp, str(advice.spread)
            bets = {"bet": plain(ramp.base), "ramp": ramp.text, "spread": spread}
            self.fields = self._shown[0] | bets | {"system": USUAL["system"]}
            self.do_run("")

    def do_reroll(self, _: str) -> None:
        self.fields = self.fields | {"seed": str(self.context.device.rng.randrange(10**6))}
        self.do_run("")

    def do_share(self, _: str) -> None:
        copy_link(self, link_to(*self._shown))

    def do_download(self, _: str) -> None:
        runs = [(each.plan, each.found, each.average) for each in self._trials if each.found]
        self.context.device.download("card-room-lab.csv", "\ufeff" + report.as_csv(runs))

    # The workers

    def jobs(self) -> Iterable[AnyJob]:
        """Trips come first, and take turns so that their pictures grow together."""

        def urgency(job: AnyJob) -> tuple[bool, bool, float]:
            trips = type(job) is TripsJob
            return (
                isinstance(job, BringJob),
                not trips,
                trips * self.context.queue.status(job).progress,
            )

        jobs = sorted((job for trial in self._trials for job in trial.jobs()), key=urgency)
        return [*jobs, *(scouting_jobs(self._trials[0], self._open) if self._trials else ())]

    def update(self) -> None:
        finished = all(self.context.queue.status(job).finished for job in self.jobs())
        if finished and self._trials != self._told:
            self._told = self._trials
            self.context.speech += spoken(self._trials)

    # Showing

    def view(self) -> h.Node:
        unfolded = "form" in self._open or bool(self.error)
        form = PlanForm(LabQuery(self._in_form), B if self._editing_b else "", "more" in self._open)
        risk = self._shown[0]["risk"]
        stale = (self.fields, self._changes) != self._shown
        answer = (
            answer_view(self._trials, risk, "details" in self._open, self._counting(), stale=stale)
            if self._trials
            else None
        )
        # On a desktop, the form's own copy may be below the screen.
        refusal = h.p(".panel.error", aria_hidden="true")[self.error]
        asked = examples_view(examples(self._shown[0], self.context.house.books.all_time))
        return page_view(
            "#/lab",
            form_view(form, self.error, comparing=bool(self._changes), may_close=bool(answer)),
            (answer or refusal, asked),
            self.done,
            "asking" if unfolded else "answering",
        )

    def _counting(self) -> h.Node:
        """Nothing, unless a plan has a count. The best ramp and the other games are for plan A."""
        trials, shown = self._trials, self._shown[0]
        letters = LETTERS if trials[1:] else [""]
        return (
            [counting_view(*each, self._open) for each in zip(trials, letters, strict=True)],
            best_ramp_view(trials[0], shown, self.fields["bankroll"]),
            scouting_view(trials[0], shown, self._open),
        )

    def help(self) -> Help:
        paragraphs = [
            "The Lab plays your trip thousands of times over, by the chart or with best play. A "
            "trip ends early if you cannot make your bet, or if you reach your goal.",
            "The average cost is the house edge times all that you bet, so it has no luck in it. "
            "The chances and the pictures come from how the trips ended.",
            "The bet can be an amount, or a whole bet such as “10 on red, 5 on 17”. A ramp such as "
            "“1:20, 2:40” bets $20 from a true count of +1, and $40 from +2. "
            "A step can be several hands, as in “3:2x50”, or 0 to sit out. "
            "KO's ramp goes by its running count.",
        ]
        return Help(paragraphs)
