"""The coach at a table: hints, warnings and reviews. None of them makes play wait."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import htpy as h

from casino.app.flashcards import flashcard_names
from casino.app.jobs.job import AnyJob
from casino.app.remarks import Graded, hint, review, warning
from casino.app.screen import Help
from casino.contracts.view import AnyVoice
from casino.engine.odds import Advice
from casino.engine.round import AnyRound
from casino.engine.wording import counted
from casino.games.catalogue import TableSetup
from casino.house.table import Decision, Position
from casino.rooms.table.screen import Surroundings, TablePart, TableScreen
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import button, row
from casino.widgets.scene import AnyScene

UNCHECKED = "The coach was not ready, so that move went unchecked. Its review is on the way."


def coach_view(lines: Sequence[str], extra: h.Node) -> h.Element:
    return h.div(".coach", data_testid="coach")[[h.p[line] for line in lines], extra]


class Remarks(NamedTuple):
    lines: list[str]
    extra: h.Node = None


class Coaching(TablePart):
    def __init__(self, screen: TableScreen, voice: AnyVoice) -> None:
        super().__init__(screen)
        self._voice = voice
        self._said: list[str] = []
        self._marked = screen.table.marked
        self._hint_for: Position | None = None
        self._warned: Decision | None = None  # The move that was last held back.
        self._overruled: list[Decision] = []  # Played in spite of a warning, so not reviewed.

    def warm_up(self) -> None:
        table = self.runner.table
        self.context.device.start_coach()
        flashcard_names(self.context.queue, TableSetup(table.id, table.settings))

    def jobs(self) -> Iterable[AnyJob]:
        table = self.runner.table
        now = [self.runner.position] if table.stakes else []
        return self.context.judge.jobs(now + [made.position for made in table.decisions])

    def help(self, so_far: Help) -> Help:
        keys = {**so_far.keys, "T": "Hint: what each move wins or loses on average"}
        return so_far._replace(keys=keys)

    @property
    def _warning(self) -> Decision | None:
        warned = self._warned
        return warned if warned and warned.position == self.runner.position else None

    @property
    def _asking(self) -> bool:
        return bool(self._hint_for and self._hint_for == self.runner.position)

    def hint(self) -> Advice | None:
        wanted = self._asking or self._warning
        advice = self.context.judge.advice(self.runner.position) if wanted else None
        return advice if advice and advice.values else None

    def do_hint(self, _: str) -> None:
        if not self._asking:
            self.runner.house.books.acquaintance.count_hint()
        self._hint_for, self._warned = None if self._asking else self.runner.position, None

    def holds_back(self, move: str) -> bool:
        """Warn of a mistake, once. If the answer is not in yet, the move is reviewed instead."""
        runner = self.runner
        if not runner.table.waiting:
            self._hint_for, self._overruled = None, []
        if self.context.preferences.coach != "warn" or not runner.table.upcoming.is_decision(move):
            return False
        position = runner.position
        decision, advice = Decision(position, move), self.context.judge.advice(position)
        if decision == self._warned:
            self._overruled.append(decision)
        mistake = advice and move in advice.values and advice.cost(move)
        self._warned = decision if mistake and decision != self._warned else None
        return self._warned is not None

    def update(self) -> None:
        if self._marked != self.runner.table.marked:  # The warning was about other cards.
            self._marked, self._warned = self.runner.table.marked, None
        lines = [] if self.screen.playback.acting else self._remarks(self.screen.scene()).lines
        self.context.speech += [line for line in lines if line not in self._said]
        self._said = lines

    def draw(self, around: Surroundings) -> None:
        around.hint_button = True
        if (said := self._remarks(around.scene)).lines:
            around.remarks.append(coach_view(*said))

    def _remarks(self, scene: AnyScene) -> Remarks:
        played = self.runner.table.round
        if scene.cue:
            return Remarks([])
        if (warned := self._warning) and scene.hint:
            unit = self.runner.table.upcoming.unit
            words = warning(self._voice, scene.hint, warned.move, unit)
            reason = self._voice.reason(scene.rules, scene.hint, warned.move, unit)
            action = f"play {warned.move}"
            anyway = button("Play it anyway", action, kind="quiet small", data_wary=True)
            return Remarks([f"{words} {reason}".strip()], row(anyway))
        if scene.hint:
            details = self._voice.details(scene, scene.hint)
            return Remarks([hint(self._voice, scene, scene.hint)], details)
        if self._asking:
            answered = self.context.judge.advice(self.runner.position)
            return Remarks(["The coach has no advice here." if answered else "Working it out…"])
        return self._review(played) if played else Remarks([])

    def _review(self, played: AnyRound) -> Remarks:
        """One line, since it shares the felt with the cards: the worst move, or else the last."""
        mode, judge = self.context.preferences.coach, self.context.judge
        made = [each for each in self.runner.table.decisions if each not in self._overruled]
        advised = [(judge.advice(each.position), each) for each in made]
        if any(advice is None for advice, _ in advised):
            return Remarks([UNCHECKED] if mode == "warn" else [])
        graded = [
            Graded(advice, each.move, each.unit or played.unit)
            for advice, each in advised
            if advice and each.move in advice.values
        ]
        recent = graded if played.over else graded[-1:]
        mistakes = [each for each in recent if each.cost and mode != "hints"]
        mistakes.sort(key=lambda each: each.cost)
        changed = [each for each in recent if each.advice.uncounted]
        shown = mistakes or changed or (recent if mode == "review" else [])
        if not shown:
            return Remarks([])
        line = review(self._voice, *shown[-1], several=len(recent) > 1)
        line = f"{line} {self._voice.reason(played.rules, *shown[-1])}".strip()
        if costs := [each.cost for each in mistakes[:-1]]:
            line += f" {counted(len(costs), 'other move')} cost {cost_in_dollars(sum(costs))}."
        return Remarks([line], self._voice.alternatives(played.rules, *shown[-1]))
