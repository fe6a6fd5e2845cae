"""The running count: through a shoe at a set pace, or a deck against the clock."""

from collections.abc import Sequence

import htpy as h

from casino.app.context import Context
from casino.app.screen import Timer
from casino.contracts.pupil import Menu
from casino.engine.cards import Card
from casino.engine.counting import signed_count
from casino.engine.wording import listed
from casino.rooms.learn import counting_view as views
from casino.rooms.learn import trays
from casino.rooms.learn.course import RUNNING
from casino.rooms.learn.drill import DrillScreen
from casino.rooms.learn.keypad import KEYS, Entry
from casino.widgets.counting import QUIZ, count_words
from casino.widgets.drill import Verdict, drill_view


class CardRun:
    """Cards go by in groups, and then the running count is asked."""

    def __init__(self, screen: DrillScreen, name: str, menus: Sequence[Menu]) -> None:
        self._screen, self._name, self._menus = screen, name, menus
        self.entry = Entry()
        self._start = 0  # The count before these cards.
        self._groups: list[list[Card]] = []
        self._shown = 0  # Which group is on show; past the last, the question is.

    @property
    def size(self) -> int:
        return 2 if self._screen.progress.chosen(trays.GROUPS) == "pair" else 1

    @property
    def count(self) -> int:
        tag = self._screen.system.tag
        return self._start + sum(tag(card) for group in self._groups for card in group)

    @property
    def showing(self) -> list[Card]:
        return self._groups[self._shown] if self._shown < len(self._groups) else []

    def do_choose(self, choice: str) -> None:
        menu, _, value = choice.partition(" ")
        self._screen.progress.choices[menu] = value

    def begin(self, start: int, groups: list[list[Card]]) -> None:
        self._start, self._groups, self._shown = start, groups, -1
        self._screen.context.speech.append(f"From {signed_count(start)}.")
        self.turn()

    def turn(self) -> None:
        self._shown += 1
        names = listed(card.name for card in self.showing)
        self._screen.context.speech.append(names or "The count?")

    def do_pause(self, _: str = "") -> None:
        self._groups = []

    def mark(self) -> Verdict | None:
        """Grade and book the count that has been typed, if one is asked for."""
        if not self._groups or self.showing or (said := self.entry.take()) is None:
            return None
        self._screen.progress.mark(self._name, said == self.count)
        return Verdict(said == self.count, count_words(self.count, int(said)))

    def view(self, corner: str, while_showing: h.Node) -> h.Node:
        screen = self._screen
        answers: h.Node
        if self.showing:
            words = f"From {signed_count(self._start)} · {self._shown + 1} of {len(self._groups)}"
            stage, answers = views.cards_stage(self.showing, words), while_showing
        elif self._groups:
            stage, answers = views.stage(self.entry.display("Count"), QUIZ), self.entry.keypad()
        else:
            stage = views.tags_stage(screen.system)
            answers = views.set_up_view(self._menus, screen.progress)
        status = screen.progress.marks_for(self._name).words, corner
        return drill_view("counting", status, stage, screen.verdict, answers)


class CardRunScreen(DrillScreen):
    keys = KEYS
    run: CardRun

    @property
    def parts(self) -> Sequence[object]:
        return self.run, self.run.entry

    def start_over(self) -> None:
        self.run.do_pause()


class FlashScreen(CardRunScreen):
    title, step = "Running count", RUNNING
    about = (
        "Keep the count as the cards flash by, and type it when you are asked. It carries on "
        "through the shoe. Stop to change the pace."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.run = CardRun(self, RUNNING.id, [trays.PACE, trays.GROUPS])
        self._shoe: list[Card] = []

    def do_start(self, _: str) -> None:
        self._shoe = trays.shuffled(self.context.device.rng, self.decks)
        self._deal(self.system.start(self.decks))

    def _deal(self, start: int) -> None:
        cards = [self._shoe.pop() for _ in range(trays.FLASHES * self.run.size)]
        self.run.begin(start, trays.in_groups(cards, self.run.size))

    @property
    def _pace(self) -> float:
        return trays.SECONDS_A_CARD[self.progress.chosen(trays.PACE)]

    @property
    def timer(self) -> Timer | None:
        return Timer(self._pace * self.run.size, self.run.turn) if self.run.showing else None

    def do_answer(self, _: str) -> None:
        if not (verdict := self.run.mark()):
            return
        if len(self._shoe) > trays.FLASHES * self.run.size:
            self.judge(verdict)
            self._deal(self.run.count)
        else:
            self.judge(Verdict(verdict.right, f"{verdict.words} That was the end of the shoe."))
            self.start_over()

    def drill(self) -> h.Node:
        corner = f"{self.system.name} · {self._pace:g} s a card"
        return self.run.view(corner, views.go_button("Stop", "pause", wary=True))


class DeckScreen(CardRunScreen):
    title = "Count a deck"
    about = (
        "Turn the cards as fast as you can count them, from zero. A whole deck's count is known, "
        "so four are kept back. Good counters take under 30 seconds."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.run = CardRun(self, "deck", [trays.GROUPS])
        self._began = self._seconds = 0.0

    def do_start(self, _: str) -> None:
        self._began, self._seconds, self.verdict = self.context.device.now(), 0.0, None
        self.run.begin(0, trays.deck_run(self.context.device.rng, self.run.size))

    def do_next(self, _: str) -> None:
        if self.run.showing:
            self._seconds = max(self.context.device.now() - self._began, 0.0)
            self.run.turn()

    def do_answer(self, _: str) -> None:
        if not (verdict := self.run.mark()):
            return
        record = verdict.right and not 0 < self.progress.fastest_deck <= self._seconds
        if record:
            self.progress.fastest_deck = self._seconds
        took = f"You took {self._seconds:.1f} s{': your fastest!' if record else '.'}"
        self.tell(Verdict(verdict.right, f"{verdict.words} {took}"))
        self.start_over()

    def drill(self) -> h.Node:
        fastest = self.progress.fastest_deck
        clock = f"{self._seconds:.1f} s" + (f" · fastest {fastest:.1f} s" if fastest else "")
        return self.run.view(clock, views.go_button("Next", "next"))
