"""The pocket card: the plan, and each game's short strategy and signals, on one page."""

from collections.abc import Iterable

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.short import ShortJob
from casino.app.jobs.waiting import waiting_view
from casino.app.screen import Help, Screen
from casino.engine.money import dollars
from casino.games.catalogue import game_called
from casino.rooms.trip.outlook import Outlook, outlooks
from casino.rooms.trip.plan import Trip
from casino.simulator.figures import round_money
from casino.widgets.controls import button
from casino.widgets.sketches import sketch


class CardScreen(Screen):
    title = "Pocket card"

    def __init__(self, context: Context, trip: Trip) -> None:
        super().__init__(context)
        self._trip, self.back = trip, ("Your trip", trip.link())
        self._games = [each for each in outlooks(context, trip) if each.affordable]

    def jobs(self) -> Iterable[AnyJob]:
        return (ShortJob(each.choice.table.setup) for each in self._games)

    def do_print(self, _: str) -> None:
        self.context.device.print()

    def view(self) -> h.Node:
        trip = self._trip
        return h.div(".page.printable.pocket")[
            h.section(".panel")[
                h.div(".heading-row")[h.h2[trip.name], button("Print", "print", kind="quiet")],
                h.p[
                    f"Take {dollars(trip.budget)} in cash, and stop when it or the time is gone. "
                    "Buy chips between rounds, by laying cash on the felt. "
                    "Ask the dealer anything. This card opens on this device with no connection."
                ],
            ],
            h.div(".games")[[self._game(each) for each in self._games]],
        ]

    def _game(self, outlook: Outlook) -> h.Element:
        choice, job = outlook.choice, ShortJob(outlook.choice.table.setup)
        lesson, strategy = game_called(choice.game).lesson(), self.context.queue.answer(job)
        if strategy:
            lines = (h.ol if strategy.how else h.ul)[[h.li[line] for line in strategy.lines]]
            play: h.Node = h.p(".aside")[strategy.how] if strategy.how else None, lines
        else:
            play = waiting_view(self.context.queue, job, "Working out the strategy…")
        signals = [
            h.li[sketch(tip.picture), h.p[h.b[tip.name], " ", tip.words]] for tip in lesson.signals
        ]
        return h.section(".panel")[
            h.h3[choice.name],
            h.p(".aside")[f"{outlook.terms} · about {round_money(outlook.hourly)} an hour"],
            h.p[h.b["Look for: "], lesson.look_for],
            h.p[h.b["Avoid if you can: "], lesson.avoid],
            play,
            h.ul(".signals")[signals] if signals else None,
        ]

    def help(self) -> Help:
        return Help(
            [
                "This card prints on one page, and opens on this device with no connection. Most "
                "casinos let you read a paper card at the table, but not a phone."
            ]
        )
