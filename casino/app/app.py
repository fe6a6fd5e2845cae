"""The app: every click makes one trip through here. Act, save, and only then draw."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from casino.app.lobby import CashOut, Lobby
from casino.app.room import Device, Room, Screen, Sheet
from casino.app.routes import Route, screen_for
from casino.app.table import TableScreen
from casino.games.catalogue import LISTINGS
from casino.views.frame import NAME, bar_view, dialog_view, help_view, notices_view
from casino.views.widgets import rendered

EVERYWHERE = {"L": "Back to the lobby", "?": "This help", "Esc": "Close a dialog", "Tab": "Move on"}


class Page(NamedTuple):
    title: str
    regions: dict[str, str]  # Markup, by the id of the element that holds it.
    flags: dict[str, str]  # Data attributes of <html>, for the stylesheet.
    speech: list[str]


class App:
    def __init__(self, device: Device) -> None:
        self.room = Room(device)
        self.route = Route.read("")
        self.screen: Screen = Lobby(self.room)

    # What the browser calls

    def wants_save(self, link: str) -> bool:
        return not Route.read(link).practice

    def open(self, link: str) -> None:
        with self._trip():
            self.route = Route.read(link)
            self._open()

    def act(self, action: str) -> None:
        with self._trip():
            verb, _, rest = action.partition(" ")
            self._finish_beats()
            top = self.room.dialog or self.screen
            top.error = top.done = ""
            for taker in (top, self):
                if handler := getattr(taker, f"do_{verb}", None):
                    try:
                        handler(rest)
                    except ValueError as refusal:
                        top.error = str(refusal)
                    return

    def typed(self, name: str, value: str) -> None:
        with self._trip():
            top = self.room.dialog or self.screen
            top.error = top.done = ""
            top.typed(name, value)

    def advance(self, *, to_the_end: bool = False) -> None:
        """The beat on show has been acted out."""
        if to_the_end:
            self._finish_beats()
        elif self.screen.acting:
            self.screen.advance()

    def next_job(self) -> str | None:
        return self.room.desk.next_job(self.screen.questions, self.room.house)

    def deliver(self, job: str, reply: str) -> None:
        with self._trip():
            self.room.desk.deliver(job, reply)

    def page(self) -> Page:
        room, screen = self.room, self.screen
        if room.instant:
            self._finish_beats()
        dialog = dialog_view(room.dialog.title, room.dialog.view()) if room.dialog else None
        regions = {
            "bar": bar_view(screen.title, screen.balance, screen.back, screen.own_wallet),
            "notices": rendered(notices_view(room.notices)),
            "screen": rendered(screen.view()),
            "dialog": rendered(dialog),
        }
        flags: dict[str, str] = {"speed": "instant" if room.instant else room.settings.speed}
        speech, room.speech = room.speech, []
        return Page(
            f"{screen.title} · {NAME}", {k: str(v) for k, v in regions.items()}, flags, speech
        )

    # Actions that every screen has

    def do_close(self, _: str) -> None:
        self.room.dialog = None

    def do_dismiss(self, notice: str) -> None:
        self.room.notices.pop(notice, None)

    def do_restart(self, _: str) -> None:
        self._open()

    def do_survey(self, _: str) -> None:
        if survey := self.room.desk.survey:
            survey.running = not survey.running

    def do_cash_out(self, _: str) -> None:
        self.room.dialog = CashOut(self.room)

    def do_help(self, _: str) -> None:
        paragraphs, keys = self.screen.help()
        self.room.dialog = Sheet(
            self.room, "How to play", lambda: help_view(paragraphs, {**keys, **EVERYWHERE})
        )

    def do_settings(self, _: str) -> None:
        from casino.app.settings import SettingsDialog

        self.room.dialog = SettingsDialog(self.room)

    # The trip

    def _open(self) -> None:
        room, route = self.room, self.route
        room.dialog = None
        if not route.practice and route.name not in LISTINGS:
            room.house.stand_up()
        self.screen = screen_for(room, route)

    def _finish_beats(self) -> None:
        while self.screen.acting:
            self.screen.advance()

    @contextmanager
    def _trip(self) -> Iterator[None]:
        yield
        if isinstance(self.screen, TableScreen) and not self.screen.house.visit.seat:
            self.screen = Lobby(self.room)  # The visit has ended under it.
        self.room.desk.catch_up(self.room.house)
        self.room.vault.commit()
