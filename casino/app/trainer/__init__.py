"""The trainer: `#/trainer`, and its drills and lessons under it."""

from collections.abc import Callable, Mapping, Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.links import Route
from casino.app.screen import Screen
from casino.app.trainer.counting import DeckScreen, FlashScreen, TrueCountScreen
from casino.app.trainer.hands import ChosenDrill, HandsScreen
from casino.app.trainer.lesson import LessonScreen
from casino.app.trainer.sheet import SheetScreen
from casino.app.views.sheet import sheet_link
from casino.app.views.trainer import counting_panel, drill_panel, home_view
from casino.engine.refusal import Refusal
from casino.engine.tour import Lesson
from casino.engine.wording import quoted
from casino.games.catalogue import DRILLS, tours

COUNTING: dict[str, Callable[[Context], Screen]] = {
    "count": FlashScreen,
    "deck": DeckScreen,
    "true-count": TrueCountScreen,
}


def lessons() -> dict[str, Lesson]:
    return {tour.lesson.id: tour.lesson for tour in tours().values() if tour.lesson}


class TrainerScreen(Screen):
    title = "Trainer"
    own_wallet = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._drills = [ChosenDrill(context, name) for name in DRILLS]

    @property
    def odds_wanted(self) -> Sequence[Terms]:
        return [chosen.terms for chosen in self._drills]

    def view(self) -> h.Node:
        progress = self.context.house.books.progress
        panels, mastery = [], []
        for chosen in self._drills:
            drill, pupil = chosen.drill, chosen.pupil
            summary = drill.summary(pupil) if pupil else chosen.calculation()
            sheet = sheet_link(*chosen.terms)
            panels.append(drill_panel(chosen.name, drill, summary, chosen.menus, progress, sheet))
            if pupil and (mastered := drill.mastery(pupil)):
                mastery.append(mastered)
        return home_view(progress, lessons().values(), [panels, counting_panel(progress)], mastery)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        return [
            "Choose a drill. No money is at stake, and your progress is saved as you go.",
            *(f"{chosen.drill.heading}: {chosen.drill.about}" for chosen in self._drills),
            "Counting: Flash and Deck drill the running count, and True count the division.",
        ], {}

    def typed(self, name: str, value: str) -> None:
        self.context.house.books.progress.choices[name] = value


def open_screen(context: Context, route: Route) -> Screen:
    name, _, which = route.rest.partition("/")
    if not name:
        return TrainerScreen(context)
    if name == "sheet":
        return SheetScreen(context, Terms(which, route.query))
    if name in DRILLS:
        return HandsScreen(context, name)
    if name in COUNTING:
        return COUNTING[name](context)
    if name in lessons():
        return LessonScreen(context, lessons()[name], which or "1")
    raise Refusal(f"The trainer has no drill called {quoted(name)}.")
