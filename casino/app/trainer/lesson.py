"""A first lesson in three practice hands, with a few words before each press."""

import htpy as h

from casino.app.context import Room
from casino.app.practice import PracticeScreen
from casino.app.views.visit import practice_ribbon
from casino.engine.wording import quoted

# For each hand: its cards, and each move with what is said before it. Then what is said after.
HANDS = {
    "1": (
        "Kh Tc 9d 7s",
        {
            "bet": "Beat the dealer by getting closer to 21 without going over. Press Deal.",
            "stand": "Faces count 10, so you have 19. That is strong: press Stand to keep it.",
        },
        "The dealer must stop on 17, so your 19 wins as much as you bet.",
    ),
    "2": (
        "9h 8c 4d Ts 7c",
        {
            "bet": "You see only one of the dealer's cards, and it tells you a lot. Press Deal.",
            "hit": "13 will seldom beat a dealer who shows 7 or more. Press Hit for another card.",
            "stand": "Now you have 20. Over 21 you would lose at once, so press Stand.",
        },
        "Against a high card, hit until you have 17 or more.",
    ),
    "3": (
        "Th Tc 4d 6s 9h",
        {
            "bet": "The dealer has no choice, and must draw on 16 or less. Press Deal.",
            "stand": "A dealer who shows 2 to 6 often goes over 21. Take no risk: press Stand.",
        },
        "The dealer busts. That is the heart of it; the drills teach the rest.",
    ),
}


class LessonScreen(PracticeScreen):
    back = ("Trainer", "#/trainer")

    def __init__(self, room: Room, hand: str) -> None:
        if hand not in HANDS:
            raise ValueError(f"The lesson has hands 1 to {len(HANDS)}, not {quoted(hand)}.")
        cards, self._steps, self._moral = HANDS[hand]
        super().__init__(room, "vegas", {"cards": cards, "bet": "10"})
        self.title = f"Lesson: hand {hand} of {len(HANDS)}"
        self._step = 0
        self._last = hand == str(len(HANDS))
        self._onward = "#/trainer" if self._last else f"#/trainer/lesson/{int(hand) + 1}"

    @property
    def _words(self) -> str:
        step = self._step - self.acting  # The words wait for the cards too.
        return [*self._steps.values(), f"{self._moral} Press Deal to go on."][step]

    def do_play(self, move: str) -> None:
        if self._step == len(self._steps):
            self.room.device.go(self._onward)
            return
        if move.split()[0] != (wanted := list(self._steps)[self._step]):
            raise ValueError(f"You can try that later. In this lesson, press {wanted.title()}.")
        super().do_play(move)
        self._step += 1
        if self._last and self._step == len(self._steps):
            self.room.house.save.progress.lesson_done = True

    def advance(self) -> None:
        super().advance()
        if not self.acting:
            self.room.speech.append(self._words)

    def ribbon(self) -> h.Node:
        return practice_ribbon(f"hand. {self._words}", self._onward)
