"""The coach at a table: hints, warnings and reviews. None of them makes play wait."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h

from casino.app.context import Room
from casino.app.jobs import advice_job
from casino.app.views import coach
from casino.engine.odds import Advice
from casino.house.house import House
from casino.widgets.scene import AnyScene, AnyView


class Decision(NamedTuple):
    job: str
    move: str
    situation: str


class Coaching:
    def __init__(self, room: Room, house: Callable[[], House], game: AnyView) -> None:
        self._room, self._house, self._game = room, house, game
        self._hint_for: str | None = None
        self._warned: tuple[str, str] | None = None  # A job, and the move that was held back.
        self._played: list[Decision] = []  # This round's, unless a warning covered them.
        self._said: list[str] = []

    @property
    def job(self) -> str | None:
        """The question that the table now poses."""
        house = self._house()
        if not house.table.waiting:
            return None
        position = house.table.position(len(house.table.moves), house.balance)
        return advice_job(position, counting=self._room.settings.count != "off")

    @property
    def wanted(self) -> list[str]:
        return [job for job in (self.job, *(made.job for made in self._played)) if job]

    @property
    def hint(self) -> Advice | None:
        return self._room.desk.advice(self._warned[0] if self._warned else self._hint_for)

    def toggle_hint(self) -> None:
        self._hint_for, self._warned = None if self._hint_for else self.job, None

    def holds_back(self, move: str) -> bool:
        """Warn of a mistake, once. If the answer is not in yet, the move is reviewed instead."""
        job = self.job
        advice = self._room.desk.advice(job)
        if not job or self._room.settings.coach != "warn" or self._warned == (job, move):
            return False
        self._warned = (
            (job, move) if advice and move in advice.values and advice.cost(move) else None
        )
        return self._warned is not None

    def played(self, job: str | None, move: str, situation: str) -> None:
        """`job` was the question before the move: None before a bet."""
        if not job:
            self._played = []
        elif self._warned != (job, move):
            self._played.append(Decision(job, move, situation))
        self._hint_for = self._warned = None

    def forget_warning(self) -> None:
        self._warned = None

    def view(self, scene: AnyScene) -> h.Node:
        lines, extra = self._lines(scene)
        self._room.speech += [line for line in lines if line not in self._said]
        self._said = lines
        return coach.coach_view(lines, extra) if lines else None

    def _lines(self, scene: AnyScene) -> tuple[list[str], h.Node]:
        desk, game = self._room.desk, self._game
        if not scene.round or scene.cue:
            return [], None
        bet = scene.round.bet.main
        if self._warned and (advice := desk.advice(self._warned[0])):
            move = self._warned[1]
            return [coach.warning(game, advice, move, bet)], coach.play_anyway(move)
        if self._hint_for and not scene.hint:
            return ["Working it out…"], None
        if scene.hint:
            return [coach.hint(game, scene, scene.hint)], game.hint_details(scene, scene.hint)
        return self._review(bet, scene.settled), None

    def _review(self, bet: int, settled: bool) -> list[str]:
        """One line, since it shares the felt with the cards: the worst move, or else the last."""
        desk, setting = self._room.desk, self._room.settings.coach
        graded = [(advice, made) for made in self._played if (advice := desk.advice(made.job))]
        if not graded or len(graded) < len(self._played):
            return []
        recent = graded if settled else graded[-1:]
        mistakes = [(a, made) for a, made in recent if a.cost(made.move) and setting != "hints"]
        mistakes.sort(key=lambda pair: pair[0].cost(pair[1].move))
        changed = [(advice, made) for advice, made in recent if advice.uncounted]
        shown = mistakes or changed or (recent if setting == "review" else [])
        if not shown:
            return []
        advice, (_, move, situation) = shown[-1]
        line = coach.review(self._game, advice, move, bet, situation if len(recent) > 1 else "")
        return [line + coach.other_mistakes([a.cost(made.move) * bet for a, made in mistakes[:-1]])]
