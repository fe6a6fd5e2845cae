"""The high scores, and their file."""

import htpy as h

from casino.app.context import Room, Screen
from casino.app.routes import Route
from casino.app.views.scores import scores_view
from casino.engine.wording import counted
from casino.house.scores import merged
from casino.storage.score_list import read_scores, write_scores


class ScoresScreen(Screen):
    title = "High scores"

    def view(self) -> h.Node:
        house = self.room.house
        buy_in = house.balance if house.untouched else None
        return scores_view(house.save.scores, buy_in, self.error, self.done)

    def do_download(self, _: str) -> None:
        self.room.device.download("card-room-scores.csv", write_scores(self.room.house.save.scores))

    def receive(self, content: bytes) -> None:
        save, read = self.room.house.save, read_scores(content)
        before, save.scores = save.scores, merged(save.scores, read)
        added = sum(score not in before for score in save.scores)
        self.done = f"Read {counted(len(read), 'score')}; {added} new in the list."


def open_screen(room: Room, route: Route) -> Screen:
    return ScoresScreen(room)
