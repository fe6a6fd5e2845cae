"""The trainer: `#/trainer`, its drills under it, and the first lesson."""

from collections.abc import Callable

import htpy as h

from casino.app.context import Room, Screen
from casino.app.odds import survey_panel
from casino.app.routes import Route
from casino.app.trainer.counting import DeckScreen, FlashScreen, TrueCountScreen
from casino.app.trainer.hands import PokerScreen, StrategyScreen, strategy_drill
from casino.app.trainer.lesson import LessonScreen
from casino.app.views.trainer import CHOICES, home_view
from casino.engine.wording import quoted
from casino.games.blackjack.view import drill as strategy

DRILLS: dict[str, Callable[[Room], Screen]] = {
    "strategy": StrategyScreen,
    "poker": PokerScreen,
    "count": FlashScreen,
    "deck": DeckScreen,
    "true-count": TrueCountScreen,
}


class Trainer(Screen):
    title = "Trainer"
    own_wallet = False

    def view(self) -> h.Node:
        progress = self.room.house.save.progress
        if not (drill := strategy_drill(self.room)):
            return home_view(progress, survey_panel(self.room.desk.survey), None)
        headline = h.div[
            h.p(".headline", data_testid="headline")[strategy.headline(drill)],
            h.p(".aside")["Hands that you have not met yet count as perfect."]
            if drill.met
            else None,
        ]
        return home_view(progress, headline, strategy.mastery_view(drill))

    def typed(self, name: str, value: str) -> None:
        if name in CHOICES and value in CHOICES[name][1]:
            setattr(self.room.house.save.progress, name, value)


def open_screen(room: Room, route: Route) -> Screen:
    name, _, hand = route.rest.partition("/")
    if name == "lesson":
        return LessonScreen(room, hand or "1")
    if name and name not in DRILLS:
        raise ValueError(f"The trainer has no drill called {quoted(name)}.")
    return DRILLS[name](room) if name else Trainer(room)
