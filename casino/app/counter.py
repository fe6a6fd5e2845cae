"""The count at a blackjack table: on show, or asked for now and then."""

import htpy as h

from casino.app.context import Room
from casino.app.views.coach import coach_view
from casino.app.views.counting import count_display, count_verdict, quiz_view
from casino.trainer import counting
from casino.widgets.scene import AnyScene

ROUNDS_BETWEEN_QUIZZES = 4


class Counter:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._quiz: tuple[int, range] | None = None
        self._verdict = ""
        self._asked = False

    def display(self, scene: AnyScene) -> h.Node:
        if self._room.settings.count != "show" or scene.shuffle_next:
            return None
        seen = () if scene.cue == "shuffle" else scene.standing.seen
        running = counting.running_count(seen)
        return count_display(
            running, counting.true_count(running, scene.rules.pack.size - len(seen))
        )

    def after_move(self, seen: list[object], rounds: int, over: bool) -> None:
        """The quiz never holds up play: dealing again passes it over."""
        self._quiz, self._verdict, self._asked = None, "", False
        if over and self._room.settings.count == "quiz" and rounds % ROUNDS_BETWEEN_QUIZZES == 0:
            count = counting.running_count(seen)
            self._quiz = count, counting.choices(count, self._room.device.rng, 5)

    def answer(self, said: int) -> None:
        if self._quiz:
            self._verdict, self._quiz = count_verdict(self._quiz[0], said), None
            self._room.speech.append(self._verdict)

    def quiz(self, scene: AnyScene) -> h.Node:
        if scene.cue:
            return None
        if self._quiz:
            if not self._asked:
                self._asked = True
                self._room.speech.append("What is the running count?")
            return quiz_view(self._quiz[1])
        return coach_view([self._verdict], None) if self._verdict else None
