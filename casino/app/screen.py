"""A screen fills the page and has a link. A dialog lies over one."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

import htpy as h

from casino.app.context import Context
from casino.app.frame import Wallet
from casino.app.panel import Panel
from casino.app.playback import Playback


class Help(NamedTuple):
    paragraphs: Sequence[str] = ()
    keys: Mapping[str, str] = {}  # What each does.
    links: h.Node = None


class Timer(NamedTuple):
    seconds: float
    ring: Callable[[], None]


@runtime_checkable
class TakesFiles(Protocol):
    def receive(self, content: bytes) -> None:
        """Take a file that the player has chosen."""


class Dialog(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context


class Screen(Panel):
    back: tuple[str, str] | None = ("Lobby", "#/")  # A name and a link.
    playback: Playback | None = None  # Only a table has one, and only a table has sound.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    # Reading: none of these changes anything

    def quick_view(self) -> h.Node:
        """For the frame that answers a move. It may leave a costly part as it is on the page."""
        return self.view()

    def help(self) -> Help:
        return Help()

    @property
    def wallet(self) -> Wallet | None:
        """The one that the bar shows."""
        return None

    @property
    def gone(self) -> bool:
        """Whether what this screen shows has ended under it."""
        return False

    @property
    def in_round(self) -> bool:
        return False

    @property
    def timer(self) -> Timer | None:
        """For a screen that moves on by itself."""
        return None

    # Changing

    def update(self) -> None:
        """Called after anything has happened: say what is new, and take up what has arrived."""

    def warm_up(self) -> None:
        """Called once the screen is painted: load now what would slow the first move."""
