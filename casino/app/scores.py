"""The high scores, and their file."""

import htpy as h

from casino.app.context import Context
from casino.app.links import Route
from casino.app.screen import Screen
from casino.app.views.scores import scores_view
from casino.engine.wording import counted
from casino.house.scores import merged
from casino.storage.score_list import read_scores, write_scores


class ScoresScreen(Screen):
    title = "High scores"

    def view(self) -> h.Node:
        house = self.context.house
        buy_in = house.balance if house.untouched else None
        return scores_view(house.books.scores, buy_in, self.error, self.done)

    def do_download(self, _: str) -> None:
        self.context.device.download(
            "card-room-scores.csv", write_scores(self.context.house.books.scores)
        )

    def receive(self, content: bytes) -> None:
        books, read = self.context.house.books, read_scores(content)
        before, books.scores = books.scores, merged(books.scores, read)
        added = sum(score not in before for score in books.scores)
        self.done = f"Read {counted(len(read), 'score')}; {added} new in the list."


def open_screen(context: Context, route: Route) -> Screen:
    return ScoresScreen(context)
