"""The rule tour: `#/tour` lists the games' stops and `#/tour/<stop>` plays one."""

from collections.abc import Mapping
from functools import cache

import htpy as h

from casino.app.context import Context
from casino.app.links import Route, practice_link
from casino.app.practice import PracticeScreen
from casino.app.screen import Screen
from casino.app.views.tour import tour_view
from casino.app.views.visit import practice_ribbon
from casino.engine.money import DOLLAR
from casino.engine.refusal import Refusal
from casino.engine.settings import spelt_out
from casino.engine.tour import Stop
from casino.engine.wording import quoted
from casino.games.catalogue import GAMES, rules_at, settings_at, tours
from casino.house.house import House
from casino.storage.ticks import add_tick, read_ticks


@cache
def chapters() -> dict[str, list[Stop]]:
    """A game with several stops has a chapter to itself."""
    by_name: dict[str, list[Stop]] = {}
    for game, tour in sorted(tours().items(), key=lambda pair: len(pair[1].stops) == 1):
        name = GAMES[game] if len(tour.stops) > 1 else "The rest of the floor"
        by_name.setdefault(name, []).extend(tour.stops)
    return by_name


def all_stops() -> list[Stop]:
    return [stop for chapter in chapters().values() for stop in chapter]


class TourScreen(Screen):
    title = "Rule tour"
    own_wallet = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fields = {"table": all_stops()[0].table, "cards": "", "bankroll": "100"}
        context.toured |= read_ticks(context.device.storage)

    def view(self) -> h.Node:
        return tour_view(chapters(), self.context.toured, self.fields, self.error)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        return [
            "Each stop stacks the cards to show one rule, on a practice wallet. It is ticked once "
            "it has ended as it says that it will."
        ], {}

    def do_stack(self, _: str) -> None:
        table_id, cards, bankroll = (self.fields[name] for name in ("table", "cards", "bankroll"))
        own = self.context.house.settings_for(table_id)
        settings = spelt_out(rules_at(table_id, own), settings_at(table_id)) if own else {}
        # Refuse it here, where it can be mended.
        House.practice(self.context.device.rng, table_id, cards, bankroll, settings)
        self.context.device.go(practice_link(table_id, cards, {"bankroll": bankroll, **settings}))


class StopScreen(PracticeScreen):
    back = ("Rule tour", "#/tour")
    offers_side_bets = False

    def __init__(self, context: Context, name: str) -> None:
        names = [stop.id for stop in all_stops()]
        if name not in names:
            raise Refusal(f"There is no stop called {quoted(name)}.")
        self.stop, *later = all_stops()[names.index(name) :]
        super().__init__(context, self.stop.table, {"cards": self.stop.cards, "bet": self.stop.bet})
        self.title = self.stop.title
        self._onward = f"#/tour/{later[0].id}" if later else "#/tour"

    def announce(self) -> None:
        super().announce()
        if not self.in_round and self.runner.beat.tally.net == self.stop.net * DOLLAR:
            self.context.toured.add(self.stop.id)
            add_tick(self.context.device.storage, self.stop.id)

    def ribbon(self) -> h.Node:
        return practice_ribbon(f"at {self.listing.name}. {self.stop.script}", self._onward)


def open_screen(context: Context, route: Route) -> Screen:
    return StopScreen(context, route.rest) if route.rest else TourScreen(context)
