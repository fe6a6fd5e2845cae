"""The app: every click makes one trip through here. Act, save, and only then draw."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from casino.app import grading
from casino.app.context import OUTDATED, Context
from casino.app.device import Device
from casino.app.frame import NAME, bar_view, dialog_view, notices_view
from casino.app.help import help_dialog
from casino.app.jobs.job import AnyJob, JobStep, Lane
from casino.app.links import Route
from casino.app.panel import Panel
from casino.app.routes import LOBBY, Directory
from casino.app.screen import Screen, TakesFiles
from casino.app.trouble import Elsewhere, NoConnection, Trouble
from casino.contracts.view import Sound
from casino.engine.refusal import Refusal
from casino.engine.wording import quoted
from casino.games.catalogue import LISTINGS
from casino.storage import text
from casino.storage.codec import check_size
from casino.storage.vault import SavedElsewhere
from casino.widgets.controls import rendered

NO_READER = "The part of the casino that reads files could not be fetched. Go online and try again."


class Page(NamedTuple):
    title: str
    regions: dict[str, str]  # Markup, by the id of the element that holds it.
    flags: dict[str, str]  # Data attributes of <html>, for the stylesheet.
    sheet: str  # The stylesheet that it needs beside the shared one, if any.


class Heard(NamedTuple):
    speech: list[str]
    sound: Sound | None


@contextmanager
def _naming_file(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{quoted(name, 40)} was not read, and nothing changed. {refusal}") from None


class App:
    def __init__(self, device: Device, rooms: Directory) -> None:
        self.context, self._rooms = Context(device), rooms
        self.screen: Screen = self._rooms.screen_for(self.context, LOBBY)

    # What the browser calls

    def wants_save(self, link: str) -> bool:
        return self._rooms.needs_save(Route.read(link))

    @property
    def waits_for_save(self) -> bool:
        return isinstance(self.screen, Elsewhere)

    @property
    def acting(self) -> bool:
        """Whether a move is still being acted out."""
        return bool(self.screen.playback and self.screen.playback.acting)

    def open(self, link: str, *, owner: bool) -> None:
        """`owner` is whether this tab may write the save."""
        with self._trip():
            self.context.route = Route.read(link)
            self.context.take_save(owner)
            self._open()

    def cannot_fetch(self, link: str) -> None:
        """The link's screen could not be fetched. The save is left alone."""
        self.context.route, self.context.owner = Route.read(link), False
        self.context.vault.allow_writing(False)
        self.screen, self.context.dialog = NoConnection(self.context, link), None

    def offers(self, action: str) -> bool:
        return self._handler(action.partition(" ")[0]) is not None

    def act(self, action: str) -> None:
        with self._trip(), self._refusals() as top:
            verb, _, rest = action.partition(" ")
            if not (handler := self._handler(verb)):
                raise LookupError(f"{type(top).__name__} has no action called {verb!r}")
            handler(rest)

    def typed(self, name: str, value: str) -> None:
        with self._trip(), self._refusals() as top:
            top.typed(name, value)

    def receive(self, name: str, size: int, content: Callable[[], bytes]) -> None:
        """A file that the player has chosen. One that is too large is not even read."""
        asker = self.context.dialog or self.screen

        def read(loaded: bool) -> None:
            asker.done = ""
            if isinstance(asker, TakesFiles) and asker is (self.context.dialog or self.screen):
                with self._trip(), self._refusals(), _naming_file(name):
                    if not loaded:
                        raise Refusal(OUTDATED if self.context.outdated else NO_READER)
                    asker.receive(content())

        with self._trip(), self._refusals(), _naming_file(name):
            check_size(size)
            asker.done = f"Reading {quoted(name, 40)}…"
        if not asker.error:
            self.context.device.load(text.EXTRA, read)

    def advance(self, *, to_the_end: bool = False) -> None:
        """The beat on show has been acted out."""
        while (playback := self.screen.playback) and playback.acting:
            playback.advance()
            self.screen.update()
            if not to_the_end:
                break

    def tick(self) -> None:
        """The screen's timer has run out."""
        with self._trip():
            if timer := self.screen.timer:
                timer.ring()

    def next_step(self, lane: Lane, *, spare: bool = False) -> JobStep | None:
        """What a worker should do now. The screen's jobs come before the record's."""
        context = self.context
        wanted = chain(self._jobs_on_show(), grading.jobs(context.house, context.judge))
        return context.queue.next_step(wanted, lane, spare=spare)

    def deliver(self, step: JobStep, reply: str) -> None:
        with self._trip():
            self.context.queue.deliver(step, reply)

    def give_up(self, step: JobStep, problem: str = "") -> None:
        with self._trip():
            alike = [job for job in self._jobs_on_show() if job.kind == step.job.kind]
            # The Lab's plans would only fail in turn, each after its own wait.
            for job in alike if step.job.lane == "trips" and step.job in alike else [step.job]:
                self.context.queue.fail(job, problem)

    def page(self, *, quick: bool = False) -> Page:
        """A `quick` page answers a move at once, and the whole page must follow it."""
        try:
            return self._page(quick)
        except Exception:
            self.fail(traceback.format_exc())
            return self._page(quick)

    def take_heard(self) -> Heard:
        """What has been said and sounded since this was last asked."""
        context = self.context
        heard = Heard(context.speech, context.sound if context.preferences.sound == "on" else None)
        context.speech, context.sound = [], None
        return heard

    def fail(self, details: str) -> None:
        """After an unexpected error, nothing in memory is trusted: go back to the last save."""
        self.context.vault.roll_back()
        self.screen, self.context.dialog = Trouble(self.context, details), None

    # Actions that every screen has

    def do_close(self, _: str) -> None:
        self.context.dialog = None

    def do_dismiss(self, notice: str) -> None:
        self.context.dismiss(notice)

    def do_restart(self, _: str) -> None:
        self._open()

    def do_update(self, _: str) -> None:
        self.context.device.update()

    def do_stop(self, kind: str) -> None:
        for job in [job for job in self._jobs_on_show() if job.kind == kind]:
            self.context.queue.stop(job)

    def do_resume(self, kind: str) -> None:
        for job in [job for job in self._jobs_on_show() if job.kind == kind]:
            self.context.queue.resume(job)

    def do_cash_out(self, _: str) -> None:
        if (wallet := self.screen.wallet) and not wallet.practice:
            self.context.dialog = self._rooms.dialog_for(self.context, "cash_out")

    def do_help(self, _: str) -> None:
        self.context.dialog = help_dialog(self.screen)

    def do_settings(self, _: str) -> None:
        self.context.dialog = self._rooms.dialog_for(self.context, "settings")

    def do_sound(self, _: str) -> None:
        context = self.context
        context.prefer("sound", "off" if context.preferences.sound == "on" else "on")
        context.sound = "chip"  # So that the player hears how loud it is.

    def do_backup(self, _: str) -> None:
        self.context.dialog = self._rooms.dialog_for(self.context, "backup")

    # The trip

    def _open(self) -> None:
        context, route = self.context, self.context.route
        context.dialog = None
        if self._rooms.needs_save(route) and not context.owner:
            self.screen = Elsewhere(context)
            return
        if self._rooms.needs_save(route) and route.name not in LISTINGS:
            context.house.stand_up()
        self.screen = self._rooms.screen_for(context, route)

    def _jobs_on_show(self) -> Iterator[AnyJob]:
        dialog = self.context.dialog
        return chain(dialog.jobs() if dialog else (), self.screen.jobs())

    def _handler(self, verb: str) -> Callable[[str], None] | None:
        top = self.context.dialog or self.screen
        handlers = (top, *top.parts, self)
        return next(filter(None, (getattr(each, f"do_{verb}", None) for each in handlers)), None)

    @contextmanager
    def _refusals(self) -> Iterator[Panel]:
        """The dialog, or else the screen, brought to rest. It shows any refusal."""
        self.advance(to_the_end=True)
        top = self.context.dialog or self.screen
        top.error = top.done = ""
        if self.screen.playback and not self.context.dialog:
            self.screen.playback.move_on()
        try:
            yield top
        except Refusal as refusal:
            top.error = str(refusal)

    @contextmanager
    def _trip(self) -> Iterator[None]:
        context = self.context
        try:
            yield
            if self.screen.gone:
                self.screen = self._rooms.screen_for(context, LOBBY)
            grading.catch_up(context)
            self.screen.update()
            if context.instant:
                self.advance(to_the_end=True)
            context.vault.commit()
        except SavedElsewhere:
            context.take_save(False)
            self._open()
        except Exception:
            self.fail(traceback.format_exc())

    def _page(self, quick: bool) -> Page:
        context, screen, dialog = self.context, self.screen, self.context.dialog
        sound = context.preferences.sound == "on" if screen.playback else None
        regions = {
            "bar": bar_view(screen.title, screen.wallet, screen.back, sound),
            "notices": notices_view(context.notices_now(between_rounds=not screen.in_round)),
            "screen": screen.quick_view() if quick else screen.view(),
            "dialog": dialog_view(dialog.title, dialog.view()) if dialog else None,
        }
        markup = {region: str(rendered(node)) for region, node in regions.items()}
        chosen = context.preferences
        speed = "instant" if context.instant else chosen.speed
        flags: dict[str, str] = {"speed": speed, "deck": chosen.deck, "keys": chosen.keys}
        return Page(f"{screen.title} · {NAME}", markup, flags, self._rooms.part_for(context.route))
