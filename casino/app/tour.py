"""The rule tour: `#/tour` lists the stops and `#/tour/<stop>` plays one."""

from collections.abc import Sequence

import htpy as h

from casino.app.context import Room, Screen
from casino.app.links import practice_link
from casino.app.practice import PracticeScreen
from casino.app.routes import Route
from casino.app.stops import CHAPTERS, STOPS
from casino.app.views.tour import Stop, tour_view
from casino.app.views.visit import practice_ribbon
from casino.engine.wording import quoted
from casino.house.house import House


class Tour(Screen):
    title = "Rule tour"
    own_wallet = False

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.fields = {"table": "vegas", "cards": "", "bankroll": "100"}

    def view(self) -> h.Node:
        return tour_view(CHAPTERS, self.room.toured, self.fields, self.error)

    def do_stack(self, _: str) -> None:
        table, cards, bankroll = (self.fields[name] for name in ("table", "cards", "bankroll"))
        House.practice(
            self.room.device.rng, table, cards, bankroll, {}
        )  # Refuse it here, not there.
        self.room.device.go(practice_link(table, cards, {"bankroll": bankroll}))


class StopScreen(PracticeScreen):
    """One of a series of stops, whose list is at `home`."""

    def __init__(self, room: Room, stops: Sequence[Stop], name: str, home: tuple[str, str]) -> None:
        names = [stop.id for stop in stops]
        if name not in names:
            raise ValueError(f"There is no stop called {quoted(name)}.")
        self.stop, *later = stops[names.index(name) :]
        super().__init__(room, self.stop.table, {"cards": self.stop.cards, "bet": self.stop.bet})
        self.title, self.back = self.stop.title, home
        self._onward = f"{home[1]}/{later[0].id}" if later else home[1]

    def do_play(self, move: str) -> None:
        super().do_play(move)
        if not self.table.waiting:
            self.room.toured.add(self.stop.id)

    def ribbon(self) -> h.Node:
        return practice_ribbon(f"at {self.listing.name}. {self.stop.script}", self._onward)


def open_screen(room: Room, route: Route) -> Screen:
    return (
        StopScreen(room, STOPS, route.rest, ("Rule tour", "#/tour")) if route.rest else Tour(room)
    )
