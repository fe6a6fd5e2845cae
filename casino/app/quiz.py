"""Now and then, between rounds, the table asks for the running count."""

from random import Random

import htpy as h

from casino.app.context import Context
from casino.app.views.coach import coach_view
from casino.app.views.counting import QUIZ, count_verdict, quiz_view

ROUNDS_BETWEEN_QUIZZES = 4
CHOICES = 5


def choices(answer: int, rng: Random) -> range:
    """Neighbouring numbers, with the answer anywhere among them."""
    lowest = answer - rng.randrange(CHOICES)
    return range(lowest, lowest + CHOICES)


class CountQuiz:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._question: tuple[int, range] | None = None
        self._verdict = ""

    def pass_over(self) -> None:
        """The quiz never holds up play."""
        self._question, self._verdict = None, ""

    def after_round(self, rounds: int, count: int) -> None:
        if self._context.preferences.count == "quiz" and rounds % ROUNDS_BETWEEN_QUIZZES == 0:
            self._question = count, choices(count, self._context.device.rng)
            self._context.speech.append(QUIZ)

    def do_answer(self, said: str) -> None:
        if self._question:
            self._verdict, self._question = count_verdict(self._question[0], int(said)), None
            self._context.speech.append(self._verdict)

    def view(self) -> h.Node:
        if self._question:
            return quiz_view(self._question[1])
        return coach_view([self._verdict], None) if self._verdict else None
