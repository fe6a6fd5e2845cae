"""From the part of a link after `#` to a screen. Screens are imported as they are first needed."""

from importlib import import_module
from typing import NamedTuple

from casino.app.context import Room, Screen, Sheet
from casino.app.links import read_link
from casino.app.lobby import Lobby
from casino.app.table import TableScreen
from casino.app.views.frame import message_view
from casino.engine.wording import quoted
from casino.games.catalogue import CUSTOM, LISTINGS

# Each module has `open_screen(room, route)`.
PAGES = {name: f"casino.app.{name}" for name in ("tour", "record", "scores", "trainer")}
PRACTICE = {"cards", "bankroll", "bet"}  # Any of these makes a table's link a practice link.


class Route(NamedTuple):
    name: str
    rest: str
    query: dict[str, str]

    @classmethod
    def read(cls, link: str) -> "Route":
        path, query = read_link(link)
        name, _, rest = path.partition("/")
        return cls(name, rest, query)

    @property
    def practice(self) -> bool:
        """Whether the route has no use for the player's wallet."""
        if self.name in LISTINGS:
            return bool(self.query.keys() & PRACTICE)
        return self.name == "tour" or (self.name != "" and self.name not in PAGES)


def screen_for(room: Room, route: Route) -> Screen:
    try:
        return _screen_for(room, route)
    except ValueError as error:
        problem = str(error)
        screen = Sheet(room, "Bad link", lambda: message_view("That link won’t open", problem))
        screen.own_wallet = False
        return screen


def _screen_for(room: Room, route: Route) -> Screen:
    if route.name in LISTINGS and route.rest:
        raise ValueError(f"A table's link ends at its name, so {quoted(route.rest)} is too much.")
    if route.name in LISTINGS and route.name != CUSTOM:
        for key in sorted(route.query.keys() - PRACTICE):
            raise ValueError(f"A practice link takes cards, bankroll and bet, not {quoted(key)}.")
    if route.name in LISTINGS and route.practice:
        from casino.app.practice import PracticeScreen

        return PracticeScreen(room, route.name, route.query)
    if route.name == CUSTOM:
        from casino.app.rules import CustomScreen

        return CustomScreen(room, route.query)
    if route.name in PAGES:
        screen: Screen = import_module(PAGES[route.name]).open_screen(room, route)
        return screen
    return TableScreen(room, route.name) if route.name else Lobby(room)
