"""A table offers its game's lesson until the player has played, taken it or said no."""

import htpy as h

from casino.app.frame import dismiss_button
from casino.app.runner import PlayedMove
from casino.games.catalogue import GAMES, lesson_link, tables_of
from casino.rooms.table.screen import Surroundings, TablePart, TableScreen
from casino.widgets.controls import link


class Invitation(TablePart):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._game, books = screen.listing.game, self.runner.house.books
        played = any(books.all_time.at(line.id).rounds for line in tables_of(self._game))
        answered = self._game in (*books.progress.lessons, *books.progress.declined)
        self._open = not (played or answered or screen.table.stakes)

    def after_move(self, played: PlayedMove) -> None:
        self._open = False

    def do_decline_lesson(self, _: str) -> None:
        self.runner.house.books.progress.declined.append(self._game)
        self._open = False

    def draw(self, around: Surroundings) -> None:
        if self._open:
            around.ribbon = h.aside(".introduction.invitation", aria_label="The lesson")[
                h.p[f"New to {GAMES[self._game].lower()}?"],
                link("Take the lesson", lesson_link(self._game), "small"),
                dismiss_button("decline_lesson", "No lesson, thanks"),
            ]
