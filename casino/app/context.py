"""What the screens share, and what a screen is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol

import htpy as h

from casino.app.desk import Desk
from casino.app.views.frame import Notice
from casino.house.books import Settings
from casino.house.house import House
from casino.storage.keys import Storage
from casino.storage.vault import Vault


class Device(Protocol):
    """All that the app needs from the outside."""

    storage: Storage
    rng: Random

    @property
    def prefers_stillness(self) -> bool: ...

    def figures(self, name: str) -> Any:
        """Something that the build worked out."""

    @property
    def address(self) -> str:
        """The page's own address, up to the `#`."""

    def go(self, route: str) -> None: ...

    def copy(self, text: str) -> None: ...

    def print(self) -> None: ...

    def now(self) -> float: ...

    def today(self) -> str: ...

    def download(self, name: str, text: str) -> None: ...

    def keep_storage(self) -> None:
        """Ask that the storage should not be cleared to make room."""

    def claim_save(self) -> None:
        """Take the save from whichever tab has it."""

    def update(self) -> None:
        """Restart on the release that is waiting."""


class Room:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.owner = False  # Whether this is the tab that may write the save.
        self.vault = Vault(device.storage, device.rng)
        self.update_ready = False
        self._dismissed: set[str] = set()
        self._unsaved_settings: dict[str, str] = {}  # Chosen while another tab may write the save.
        self.desk = Desk(device.figures, lambda: self.vault.shelf)
        self.dialog: Screen | None = None
        self.notices: dict[str, Notice] = {}
        self.toured: set[str] = set()  # Ticks on the tour's list; they are not saved.
        self.speech: list[str] = []  # For a screen reader, until the next page takes it.
        self.sound = ""  # Likewise: "card", "chip" or "win".

    def take_save(self, owner: bool) -> None:
        """Gain or lose the right to write. What another tab has saved meanwhile is read first."""
        if self.vault.overtaken:
            self.vault = Vault(self.device.storage, self.device.rng)
        self.owner = owner
        self.vault.allow_writing(owner)
        for name, value in self._unsaved_settings.items():
            setattr(self.settings, name, value)
        if owner:
            self._unsaved_settings.clear()
        if owner and self.vault.news:
            download = ("Download it", "backup") if self.vault.damaged else ("", "")
            self.notices["news"], self.vault.news = Notice(self.vault.news, *download), ""

    def notices_now(self, *, between_rounds: bool) -> dict[str, Notice]:
        notices = dict(self.notices)
        if self.vault.shelf.failing:
            words = "Storage is full or blocked: play goes on, but is lost when this tab closes."
            notices["storage"] = Notice(words, "Backup", "backup")
        if self.update_ready and between_rounds:
            notices["update"] = Notice("A new version of the casino is ready.", "Update", "update")
        return {key: notice for key, notice in notices.items() if key not in self._dismissed}

    def dismiss(self, key: str) -> None:
        if not self.notices.pop(key, None):
            self._dismissed.add(key)

    @property
    def house(self) -> House:
        return self.vault.house

    @property
    def settings(self) -> Settings:
        return self.house.save.settings

    def change_setting(self, name: str, value: str) -> None:
        setattr(self.settings, name, value)
        if not self.owner:
            self._unsaved_settings[name] = value

    @property
    def instant(self) -> bool:
        return self.settings.speed == "instant" or self.device.prefers_stillness


class Screen:
    """A page or a dialog. The action `hold As` calls `do_hold("As")`.

    A ValueError from an action is a sentence for the player, and lands in `error`.
    """

    title = ""
    back: tuple[str, str] | None = ("Lobby", "#/")
    own_wallet = True  # Whether this screen uses the player's save.
    coached = False  # Whether it is worth starting the coach before there is a question.

    def __init__(self, room: Room) -> None:
        self.room = room
        self.fields: dict[str, str] = {}
        self.error = ""
        self.done = ""  # What the last action achieved, where nothing else would show it.

    def view(self) -> h.Node:
        raise NotImplementedError

    def warm_up(self) -> None:
        """Called once the screen is painted: do now what would slow the first move."""

    def typed(self, name: str, value: str) -> None:
        self.fields[name] = value

    def receive(self, content: bytes) -> None:
        """Take a file that the player has chosen."""

    @property
    def gone(self) -> bool:
        """Whether what this screen shows has ended under it."""
        return False

    @property
    def in_round(self) -> bool:
        return False

    def copy(self, link: str) -> None:
        self.room.device.copy(link)
        self.done = f"Link copied: {link}"

    @property
    def balance(self) -> int | None:
        return self.room.house.balance if self.own_wallet else None

    @property
    def acting(self) -> bool:
        """Whether a move is still being acted out."""
        return False

    @property
    def questions(self) -> list[str]:
        """The coach's jobs whose answers this screen is waiting for, or soon may be."""
        return []

    def advance(self) -> None:
        """Go on to the next beat."""

    @property
    def pause(self) -> float | None:
        """Seconds until `tick`, for a screen that moves on by itself."""
        return None

    def tick(self) -> None:
        pass

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        """How this screen works, and its keys."""
        return [], {}


class Sheet(Screen):
    """A screen with nothing of its own to do."""

    def __init__(self, room: Room, title: str, view: Callable[[], h.Node]) -> None:
        super().__init__(room)
        self.title, self._view = title, view

    def view(self) -> h.Node:
        return self._view()
