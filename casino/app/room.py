"""What the screens share, and what a screen is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from typing import Any, Protocol

import htpy as h

from casino.app.desk import Desk
from casino.house.house import House
from casino.house.save import Settings
from casino.house.storage import Storage
from casino.house.vault import Vault
from casino.views.frame import Notice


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


class Room:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.owner = False  # Whether this is the tab that may write the save.
        self.desk = Desk(device.figures, lambda: self.vault.shelf)
        self.dialog: Screen | None = None
        self.notices: dict[str, Notice] = {}
        self.toured: set[str] = set()  # Ticks on the tour's list; they are not saved.
        self.speech: list[str] = []  # For a screen reader, until the next page takes it.

    @cached_property
    def vault(self) -> Vault:
        return Vault(self.device.storage, self.device.rng, read_only=not self.owner)

    def take_save(self, owner: bool) -> None:
        """Gain or lose the right to write. Either way the save is read afresh when next needed."""
        if owner != self.owner:
            self.owner = owner
            self.__dict__.pop("vault", None)

    @property
    def house(self) -> House:
        return self.vault.house

    @property
    def settings(self) -> Settings:
        return self.house.save.settings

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

    def typed(self, name: str, value: str) -> None:
        self.fields[name] = value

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
