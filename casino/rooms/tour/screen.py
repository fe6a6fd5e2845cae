"""The tour: `#/tour` shows the rare hands and the rules, and `#/tour/<stop>` plays one."""

from collections.abc import Mapping
from functools import cache
from math import log10
from typing import Any

import htpy as h
from markupsafe import Markup

from casino.app.context import Context
from casino.app.links import Route, practice_link
from casino.app.picture import picture_view
from casino.app.screen import Help, Screen
from casino.contracts.tour import Exhibit, Stop
from casino.engine.money import DOLLAR, signed_dollars
from casino.engine.refusal import Refusal
from casino.engine.settings import spelt_out
from casino.engine.wording import quoted
from casino.games.catalogue import (
    GAMES,
    LISTINGS,
    USUAL_TABLE,
    listing,
    rules_at,
    settings_at,
    tours,
)
from casino.house.house import House
from casino.rooms.common import shelf
from casino.rooms.table.screen import TablePart, TableScreen
from casino.rooms.table.tables import PracticeRibbon, practice_table
from casino.storage.ticks import add_ticks, read_ticks
from casino.widgets.controls import alert, button, field, row, select, tone

# By stop: its `art` and its `chance`, made by the build so that no game's view need be loaded.
Gallery = Mapping[str, Mapping[str, Any]]

MOST_GEMS = 5


@cache
def all_stops() -> list[Stop]:
    return [stop for tour in tours().values() for stop in tour.stops]


def exhibits(gallery: Gallery) -> list[Stop]:
    """The rarest first, and last those whose chance is not known."""
    shown = [stop for stop in all_stops() if stop.exhibit]
    return sorted(shown, key=lambda stop: gallery[stop.id]["chance"] or 1)


@cache
def chapters() -> dict[str, list[Stop]]:
    """The other stops, which show the rules. A game with several has a chapter to itself."""
    by_game = {
        game: [stop for stop in tour.stops if not stop.exhibit] for game, tour in tours().items()
    }
    by_name: dict[str, list[Stop]] = {}
    for game, stops in sorted(by_game.items(), key=lambda pair: len(pair[1]) <= 1):
        name = GAMES[game] if len(stops) > 1 else "Other games"
        by_name.setdefault(name, []).extend(stops)
    return by_name


def itinerary(gallery: Gallery) -> list[Stop]:
    """Every stop, in the order of the page."""
    return exhibits(gallery) + [stop for chapter in chapters().values() for stop in chapter]


class TourScreen(Screen):
    title, back = "Rare hands", ("Learn", "#/learn")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fields = {"table": USUAL_TABLE, "cards": "", "bankroll": "100"}
        context.toured |= read_ticks(context.device.storage)

    def view(self) -> h.Node:
        gallery, played = self.context.device.figures("gallery"), self.context.toured
        return h.div(".page.tour")[
            h.header(".marquee")[
                h.h2["Rare hands"],
                h.p["Choose one, and we stack the deck for you. Your wallet is not touched."],
            ],
            h.ol(".gallery")[
                [
                    _exhibit(s, s.exhibit, gallery[s.id], s.id in played)
                    for s in exhibits(gallery)
                    if s.exhibit
                ]
            ],
            [
                shelf(name, "One rule a deal", [_stop(s, s.id in played) for s in stops], "stops")
                for name, stops in chapters().items()
            ],
            _own_deal(self.fields, self.error),
        ]

    def help(self) -> Help:
        paragraphs = [
            "Each stop stacks the cards to show a hand or a rule, on a practice wallet. It is "
            "ticked once it has ended as it says that it will.",
            "Video poker's chances are with the best holds, and blackjack's are off a full shoe.",
        ]
        return Help(paragraphs)

    def do_stack(self, _: str) -> None:
        table_id, cards, bankroll = (self.fields[name] for name in ("table", "cards", "bankroll"))
        own = self.context.house.settings_for(table_id)
        settings = spelt_out(rules_at(table_id, own), settings_at(table_id)) if own else {}
        # Refuse it here, where it can be mended.
        House.practice(self.context.device.rng, table_id, cards, bankroll, settings)
        self.context.device.go(practice_link(table_id, cards, {"bankroll": bankroll, **settings}))


def _exhibit(stop: Stop, exhibit: Exhibit, built: Mapping[str, Any], played: bool) -> h.Element:
    line = listing(stop.table)
    return h.li[
        h.a(".exhibit", href=f"#/tour/{stop.id}")[
            h.b[exhibit.name],
            h.span(".played")[" ✓ played"] if played else None,
            h.span(".where")[f" {line.sign or line.name} "],
            h.span(".prize")[f"Pays {exhibit.pays} "],
            _rarity(built["chance"], exhibit.rounds),
            picture_view(stop.table, Markup(built["art"]), exhibit.pieces),
        ]
    ]


def _rarity(chance: float, rounds: str) -> h.Element:
    """With a gem for each power of ten."""
    if not chance:
        return h.span(".rarity")["Depends on your play"]
    gems = min(int(-log10(chance)), MOST_GEMS)
    return h.span(".rarity")[
        h.span(".gems", aria_hidden="true")[[h.i] * gems], f"1 in {1 / chance:,.0f} {rounds}"
    ]


def _stop(stop: Stop, played: bool) -> h.Element:
    return h.a(".panel", href=f"#/tour/{stop.id}")[
        h.b[stop.title, h.span(".played")[" ✓ played"] if played else None],
        h.i(class_=tone(stop.net))[signed_dollars(stop.net * DOLLAR)],
        h.span[f"Press {stop.presses}. {stop.words}"],
    ]


def _own_deal(fields: Mapping[str, str], error: str) -> h.Element:
    tables = {name: line.name for name, line in LISTINGS.items()}
    return h.form(".panel", data_do="stack")[
        h.h2["Deal any cards"],
        h.p(".aside")[
            "They are dealt first, in the order that the table deals. "
            "Where a table has no cards, type its numbers."
        ],
        h.div(".columns")[
            select("Table", "table", fields["table"], tables),
            field("Cards", "cards", fields["cards"], placeholder="Th 9c 6d Ts", spellcheck="false"),
            field("Bankroll, in dollars", "bankroll", fields["bankroll"], inputmode="decimal"),
        ],
        alert(error),
        row(button("Deal these cards", kind="primary")),
    ]


class StopTick(TablePart):
    """Ticks a stop once it has ended as it says that it will."""

    def __init__(self, screen: TableScreen, stop: Stop) -> None:
        super().__init__(screen)
        self._stop = stop

    def at_rest(self) -> None:
        if not self.screen.in_round and self.runner.at_rest.tally.net == self._stop.net * DOLLAR:
            self.context.toured.add(self._stop.id)
            add_ticks(self.context.device.storage, self.context.toured)


def stop_table(context: Context, name: str) -> Screen:
    stops = itinerary(context.device.figures("gallery"))
    names = [stop.id for stop in stops]
    if name not in names:
        raise Refusal(f"There is no stop called {quoted(name)}.")
    stop, *later = stops[names.index(name) :]
    screen = practice_table(context, stop.table, {"cards": stop.cards, "bet": stop.bet})
    screen.title, screen.back, screen.offers_side_bets = stop.title, ("Rare hands", "#/tour"), False
    onward = f"#/tour/{later[0].id}" if later else "#/tour"
    ribbon = PracticeRibbon(screen, f"at {screen.listing.name}. {stop.script}", onward)
    return screen.add(ribbon, StopTick(screen, stop))


def open_screen(context: Context, route: Route) -> Screen:
    return stop_table(context, route.rest) if route.rest else TourScreen(context)
