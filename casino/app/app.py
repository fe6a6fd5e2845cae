"""The app: every click makes one trip through here. Act, save, and only then draw."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from casino.app.context import Device, Room, Screen, Sheet
from casino.app.lobby import CashOut, Lobby
from casino.app.routes import Route, screen_for
from casino.app.trouble import Elsewhere, Trouble
from casino.app.views.frame import NAME, bar_view, dialog_view, help_view, notices_view
from casino.engine.wording import quoted
from casino.games.catalogue import LISTINGS
from casino.storage.codec import check_size
from casino.storage.vault import SavedElsewhere
from casino.widgets.controls import rendered

EVERYWHERE = {"L": "Go back", "?": "This help", "Esc": "Close a dialog", "Tab": "The next control"}


class Page(NamedTuple):
    title: str
    regions: dict[str, str]  # Markup, by the id of the element that holds it.
    flags: dict[str, str]  # Data attributes of <html>, for the stylesheet.
    speech: list[str]
    sound: str


class App:
    def __init__(self, device: Device) -> None:
        self.room = Room(device)
        self.route = Route.read("")
        self.screen: Screen = Lobby(self.room)

    # What the browser calls

    def wants_save(self, link: str) -> bool:
        return not Route.read(link).practice

    def open(self, link: str, *, owner: bool) -> None:
        """`owner` is whether this tab may write the save."""
        with self._trip():
            self.route = Route.read(link)
            self.room.take_save(owner)
            self._open()

    def act(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        with self._trip(), self._top() as top:
            self._finish_beats()
            if handler := getattr(top, f"do_{verb}", None) or getattr(self, f"do_{verb}", None):
                handler(rest)

    def typed(self, name: str, value: str) -> None:
        with self._trip(), self._top() as top:
            self._finish_beats()
            top.typed(name, value)

    def receive(self, name: str, size: int, content: Callable[[], bytes]) -> None:
        """A file that the player has chosen. One that is too large is not even read."""
        with self._trip(), self._top() as top:
            try:
                check_size(size)
                top.receive(content())
            except ValueError as error:
                raise ValueError(
                    f"{quoted(name, 40)} was not read, and nothing changed. {error}"
                ) from None

    def advance(self, *, to_the_end: bool = False) -> None:
        """The beat on show has been acted out."""
        if to_the_end:
            self._finish_beats()
        elif self.screen.acting:
            self.screen.advance()

    def tick(self) -> None:
        """The pause that the screen asked for is over."""
        with self._trip():
            self.screen.tick()

    def next_job(self) -> str | None:
        return self.room.desk.next_job(self.screen.questions, self.room.house)

    def deliver(self, job: str, reply: str) -> None:
        with self._trip():
            self.room.desk.deliver(job, reply)

    def page(self) -> Page:
        try:
            return self._page()
        except Exception:
            self.fail(traceback.format_exc())
            return self._page()

    def fail(self, details: str) -> None:
        """After an unexpected error, nothing in memory is trusted: go back to the last save."""
        self.room.vault.roll_back()
        self.screen, self.room.dialog = Trouble(self.room, details), None

    # Actions that every screen has

    def do_close(self, _: str) -> None:
        self.room.dialog = None

    def do_dismiss(self, notice: str) -> None:
        self.room.dismiss(notice)

    def do_restart(self, _: str) -> None:
        self._open()

    def do_update(self, _: str) -> None:
        self.room.device.update()

    def do_survey(self, _: str) -> None:
        if survey := self.room.desk.survey:
            survey.running = not survey.running

    def do_cash_out(self, _: str) -> None:
        if self.screen.own_wallet:
            self.room.dialog = CashOut(self.room)

    def do_help(self, _: str) -> None:
        paragraphs, keys = self.screen.help()
        self.room.dialog = Sheet(
            self.room, "How to play", lambda: help_view(paragraphs, {**keys, **EVERYWHERE})
        )

    def do_settings(self, _: str) -> None:
        from casino.app.preferences import SettingsDialog

        self.room.dialog = SettingsDialog(self.room)

    def do_backup(self, _: str) -> None:
        from casino.app.backup import BackupDialog

        self.room.dialog = BackupDialog(self.room)

    # The trip

    def _open(self) -> None:
        room, route = self.room, self.route
        room.dialog = None
        if not route.practice and not room.owner:
            self.screen = Elsewhere(room)
            return
        if not route.practice and route.name not in LISTINGS:
            room.house.stand_up()
        self.screen = screen_for(room, route)

    def _finish_beats(self) -> None:
        while self.screen.acting:
            self.screen.advance()

    @contextmanager
    def _top(self) -> Iterator[Screen]:
        """The dialog, or else the screen. It shows any refusal."""
        top = self.room.dialog or self.screen
        top.error = top.done = ""
        try:
            yield top
        except ValueError as refusal:
            top.error = str(refusal)

    @contextmanager
    def _trip(self) -> Iterator[None]:
        room = self.room
        try:
            yield
            if self.screen.gone:
                self.screen = Lobby(room)
            room.desk.catch_up(room.house, room.device.now())
            room.vault.commit()
        except SavedElsewhere:
            room.take_save(False)
            self._open()
        except Exception:
            self.fail(traceback.format_exc())

    def _page(self) -> Page:
        room, screen = self.room, self.screen
        if room.instant:
            self._finish_beats()
        dialog = dialog_view(room.dialog.title, room.dialog.view()) if room.dialog else None
        regions = {
            "bar": bar_view(screen.title, screen.balance, screen.back, screen.own_wallet),
            "notices": notices_view(room.notices_now(between_rounds=not screen.in_round)),
            "screen": screen.view(),
            "dialog": dialog,
        }
        markup = {region: str(rendered(node)) for region, node in regions.items()}
        settings = room.settings
        speed = "instant" if room.instant else settings.speed
        flags: dict[str, str] = {"speed": speed, "deck": settings.deck, "keys": settings.keys}
        speech, sound = room.speech, room.sound if settings.sound == "on" else ""
        room.speech, room.sound = [], ""
        return Page(f"{screen.title} · {NAME}", markup, flags, speech, sound)
