"""The player's record: `#/record` for this visit, `#/record/all` for all time."""

from math import ceil

import htpy as h

from casino.app.clipboard import copy_link
from casino.app.context import Context
from casino.app.frame import Wallet
from casino.app.links import Route, write_link
from casino.app.screen import Help, Screen
from casino.engine.wording import counted
from casino.house.history import KEPT
from casino.rooms.record.history import history_view, replay_link
from casino.rooms.record.mistakes import MistakesScreen
from casino.rooms.record.tabs import record_tabs
from casino.rooms.record.view import record_view
from casino.storage.round_list import write_rounds
from casino.widgets.controls import status

ROUNDS_A_PAGE = 12


class RecordScreen(Screen):
    title = "Your record"

    def __init__(self, context: Context, all_time: bool, page: str) -> None:
        super().__init__(context)
        self._all_time = all_time
        books = context.house.books
        rounds = min((books.all_time if all_time else books.visit.ledger).rounds, KEPT)
        pages = [str(n + 1) for n in range(ceil(rounds / ROUNDS_A_PAGE))]
        self._page = pages.index(page) if page in pages else 0  # An old link's page may be gone.

    @property
    def wallet(self) -> Wallet:
        return Wallet(self.context.house.balance)

    def view(self) -> h.Node:
        books, record = self.context.house.books, self.context.house.record
        ledger = books.all_time if self._all_time else books.visit.ledger
        skipped = self._page * ROUNDS_A_PAGE
        left = min(ledger.rounds, KEPT) - skipped
        logs = record.history.latest(books.all_time.rounds - skipped, min(left, ROUNDS_A_PAGE))
        return h.div(".page")[
            record_tabs("#/record/all" if self._all_time else "#/record"),
            record_view(
                ledger, None if self._all_time else books.visit.buy_in, len(record.pending)
            ),
            history_view(logs, newer=self._page > 0, older=left > ROUNDS_A_PAGE),
            h.div(".toast")[status(self.done)],
        ]

    def help(self) -> Help:
        paragraphs = [
            "Your result is split into the house edge, your mistakes and luck, which add up to it.",
            "The chart's band is where luck would leave best play about nine times in ten.",
            f"The last {KEPT} rounds are kept. Play again deals one afresh, on a practice wallet.",
        ]
        return Help(paragraphs)

    def do_turn(self, pages: str) -> None:
        self._page += int(pages)
        query = {"page": str(self._page + 1)} if self._page else {}
        self.context.readdress(write_link("record/all" if self._all_time else "record", query))

    def do_download(self, _: str) -> None:
        books, device = self.context.house.books, self.context.device
        ledger = books.all_time if self._all_time else books.visit.ledger
        logs = self.context.house.record.history.latest(books.all_time.rounds, ledger.rounds)
        device.download(f"card-room-rounds-{device.today()}.csv", write_rounds(reversed(logs)))
        self.done = f"Your browser has {counted(len(logs), 'round')}: look among your downloads."

    def do_share(self, number: str) -> None:
        if log := self.context.house.record.history.get(int(number)):
            copy_link(self, replay_link(log))


def open_screen(context: Context, route: Route) -> Screen:
    if route.rest == "mistakes":
        return MistakesScreen(context)
    return RecordScreen(context, route.rest == "all", route.query.get("page", "1"))
