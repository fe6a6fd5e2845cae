"""The high scores, their file, and the dialogs that change them."""

import htpy as h

from casino.app.context import Context
from casino.app.frame import Wallet
from casino.app.links import Route
from casino.app.screen import Dialog, Help, Screen
from casino.engine.refusal import Refusal
from casino.engine.wording import counted
from casino.house.scores import Change, Score, likely_twins, merged, tidy_name
from casino.rooms.record import scores_view as views
from casino.storage.score_list import ScoreFile, read_scores, write_scores


class ScoresScreen(Screen):
    title = "High scores"

    @property
    def wallet(self) -> Wallet:
        return Wallet(self.context.house.balance)

    def view(self) -> h.Node:
        house = self.context.house
        buy_in = house.balance if house.untouched else None
        return views.scores_view(house.books.scores, buy_in, self.error, self.done)

    def help(self) -> Help:
        paragraphs = [
            "Cashing out ends a visit and enters it here. The list can be saved as a spreadsheet "
            "file, and read into another browser."
        ]
        return Help(paragraphs)

    def do_download(self, _: str) -> None:
        self.context.device.download(
            "card-room-scores.csv", write_scores(self.context.house.books.scores)
        )

    def do_edit(self, place: str) -> None:
        self.context.dialog = EditScore(self, int(place) - 1)

    def receive(self, content: bytes) -> None:
        file = read_scores(content)
        if not any(file.readings.values()):
            raise Refusal("It has headings, but no scores.")
        self.context.dialog = FilePreview(self, file)

    def changed(self, words: str) -> None:
        """One of its dialogs has done its work."""
        self.context.dialog = None
        self.done = self.context.once_saved(words)


class FilePreview(Dialog):
    """Nothing changes until the player has seen what would."""

    title = "A score file"

    def __init__(self, screen: ScoresScreen, file: ScoreFile) -> None:
        super().__init__(screen.context)
        self._screen, self._file = screen, file
        self._rows: list[Score] = []
        self._twins: dict[int, Score] = {}
        self._with_twins = False
        self._change: Change | None = None
        if len(file.readings) == 1:
            self.do_dates(*file.readings)

    def view(self) -> h.Node:
        if self._change is None:
            return views.date_question_view(self._file.readings)
        pairs = [(self._rows[row], ours) for row, ours in self._twins.items()]
        twins = views.twins_view(pairs, self._with_twins)
        return views.preview_view(self._change, self._file.left_out, twins)

    def do_dates(self, first: str) -> None:
        self._rows = self._file.readings[first]
        self._twins = likely_twins(self.context.house.books.scores, self._rows)
        self._merge()

    def do_twins(self, _: str) -> None:
        self._with_twins = not self._with_twins
        self._merge()

    def _merge(self) -> None:
        """A score that is taken for one of the list's own counts as already here."""
        same = {} if self._with_twins else self._twins
        rows = [same.get(row, score) for row, score in enumerate(self._rows)]
        self._change = merged(self.context.house.books.scores, rows)

    def do_add(self, _: str) -> None:
        if self._change:
            self.context.house.books.scores = self._change.scores
            self._screen.changed(f"Added {counted(len(self._change.added), 'score')}.")


class EditScore(Dialog):
    title = "Rename or remove"

    def __init__(self, screen: ScoresScreen, index: int) -> None:
        super().__init__(screen.context)
        self._screen, self._index = screen, index
        self._score = self.context.house.books.scores[index]
        self.fields["name"] = self._score.name

    def view(self) -> h.Node:
        return views.edit_view(self._score, self.fields["name"], self.error)

    def do_rename(self, _: str) -> None:
        self._score.name = tidy_name(self.fields["name"])
        self._screen.changed(f"Score {self._index + 1} is renamed.")

    def do_remove(self, _: str) -> None:
        del self.context.house.books.scores[self._index]
        self._screen.changed(f"Removed {self._score}.")


def open_screen(context: Context, route: Route) -> Screen:
    return ScoresScreen(context)
