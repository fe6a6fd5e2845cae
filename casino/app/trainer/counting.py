"""The three counting drills."""

import htpy as h

from casino.app.context import Context
from casino.app.trainer.drill import DrillScreen
from casino.app.views import counting as views
from casino.engine.cards import Card
from casino.engine.counting import running_count
from casino.engine.wording import listed
from casino.trainer import counting
from casino.trainer.views import count_buttons, count_text, drill_view, marks_line

SECONDS_A_CARD = {"slow": 1.6, "steady": 1.0, "quick": 0.5}


class RunScreen(DrillScreen):
    """Cards go by in groups, and then the running count is asked."""

    name = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.size = 2 if self.progress.chosen(counting.GROUPS) == "pair" else 1
        self.groups: list[list[Card]] = []
        self.shown = 0  # Which group is on show; past the last, the question is.
        self._choices = range(0)

    @property
    def count(self) -> int:
        return running_count(card for group in self.groups for card in group)

    @property
    def showing(self) -> list[Card]:
        return self.groups[self.shown] if self.shown < len(self.groups) else []

    def begin(self, groups: list[list[Card]]) -> None:
        self.groups, self.shown = groups, -1
        self._choices = counting.choices(self.count, self.context.device.rng)
        self.step()

    def step(self) -> None:
        self.shown += 1
        self.context.speech.append(listed(card.name for card in self.showing) or "The count?")

    def grade(self, said: str) -> bool:
        right = int(said) == self.count
        self.progress.mark(self.name, right)
        return right

    def page(self, corner: str, while_showing: h.Node) -> h.Node:
        if self.showing:
            words, answers = f"{self.shown + 1} of {len(self.groups)}", while_showing
        elif self.groups:
            words, answers = "What is the running count?", count_buttons(self._choices)
        else:
            words, answers = views.HI_LO, views.go_button("Start", "start")
        status = marks_line(self.progress.marks_for(self.name)), corner
        return drill_view(
            "counting", status, views.cards_stage(self.showing, words), self.verdict, answers
        )


class FlashScreen(RunScreen):
    name, title = "count", "Running count"
    about = f"Keep the count as the cards flash by, from zero each time. {views.HI_LO}"

    def do_start(self, _: str) -> None:
        self.begin(counting.flash_run(self.context.device.rng, self.size))

    def do_pause(self, _: str) -> None:
        self.groups = []

    @property
    def _pace(self) -> str:
        return self.progress.chosen(counting.PACE)

    @property
    def pause(self) -> float | None:
        return SECONDS_A_CARD[self._pace] * self.size if self.showing else None

    def tick(self) -> None:
        self.step()

    def do_answer(self, said: str) -> None:
        if self.groups and not self.showing:
            self.grade(said)
            self.tell(views.count_verdict(self.count, int(said)))
            self.do_start("")

    def view(self) -> h.Node:
        return self.page(f"Pace: {self._pace}", views.go_button("Stop", "pause"))


class DeckScreen(RunScreen):
    name, title = "deck", "Count a deck"
    about = (
        "Turn the cards as fast as you can count them. A whole deck counts to zero, so four are "
        "kept back. Good counters take under 30 seconds."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._began = self._seconds = 0.0

    def do_start(self, _: str) -> None:
        self._began, self._seconds, self.verdict = self.context.device.now(), 0.0, ""
        self.begin(counting.deck_run(self.context.device.rng, self.size))

    def do_next(self, _: str) -> None:
        if self.showing:
            self._seconds = max(self.context.device.now() - self._began, 0.0)
            self.step()

    def do_answer(self, said: str) -> None:
        if self.groups and not self.showing:
            progress, verdict = self.progress, views.count_verdict(self.count, int(said))
            record = self.grade(said) and not 0 < progress.fastest_deck <= self._seconds
            if record:
                progress.fastest_deck = self._seconds
            self.tell(
                f"{verdict} You took {self._seconds:.1f} s{': your fastest!' if record else '.'}"
            )
            self.groups = []

    def view(self) -> h.Node:
        fastest = self.progress.fastest_deck
        clock = f"{self._seconds:.1f} s" + (f" · fastest {fastest:.1f} s" if fastest else "")
        return self.page(clock, views.go_button("Next", "next"))


class TrueCountScreen(DrillScreen):
    title = "True count"
    about = (
        "The true count is the running count divided by the decks still in the shoe. Read the "
        "decks dealt from the tray, take them from six, and answer to the nearest whole number."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._next()

    def _next(self) -> None:
        self.tray = counting.tray(self.context.device.rng)
        self._choices = counting.choices(self.tray.answer, self.context.device.rng)
        dealt = self.tray.half_decks_dealt / 2
        self.context.speech.append(
            f"Running count {count_text(self.tray.running)}, {views.decks(dealt)} dealt."
        )

    def do_answer(self, said: str) -> None:
        right = int(said) == self.tray.answer
        self.progress.mark("true-count", right)
        self.tell(views.tray_verdict(self.tray, right))
        self._next()

    def view(self) -> h.Node:
        status = marks_line(self.progress.marks_for("true-count")), "A six-deck shoe"
        stage = views.tray_stage(self.tray)
        return drill_view("counting", status, stage, self.verdict, count_buttons(self._choices))
