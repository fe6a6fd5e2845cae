"""What a page or a dialog is."""

from collections.abc import Callable, Mapping, Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.findings import Finding
from casino.house.table import Position


class Screen:
    """The action `hold As` calls `do_hold("As")`. A `Refusal` from it lands in `error`."""

    title = ""
    back: tuple[str, str] | None = ("Lobby", "#/")
    own_wallet = True  # Whether this screen uses the player's save.
    audible = False  # Whether the bar has the switch for sound.
    coached = False  # Whether it is worth starting the coach before there is a question.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.fields: dict[str, str] = {}
        self.error = ""
        self.done = ""  # What the last action achieved, where nothing else would show it.

    # Reading: none of these changes anything

    def view(self) -> h.Node:
        raise NotImplementedError

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        """How this screen works, and its keys."""
        return [], {}

    def further(self) -> h.Node:
        """A link that goes with the help."""
        return None

    @property
    def handlers(self) -> Sequence[object]:
        """What has this screen's `do_` methods."""
        return (self,)

    @property
    def gone(self) -> bool:
        """Whether what this screen shows has ended under it."""
        return False

    @property
    def in_round(self) -> bool:
        return False

    @property
    def balance(self) -> int | None:
        return self.context.house.balance if self.own_wallet else None

    @property
    def acting(self) -> bool:
        """Whether a move is still being acted out."""
        return False

    @property
    def positions_wanted(self) -> Sequence[Position]:
        """Those on which this screen is waiting for advice, or soon may be."""
        return ()

    @property
    def odds_wanted(self) -> Sequence[Terms]:
        return ()

    @property
    def findings_wanted(self) -> Sequence[Finding]:
        return ()

    @property
    def simulation_wanted(self) -> str | None:
        """A job for the Lab's own worker."""
        return None

    @property
    def pause(self) -> float | None:
        """Seconds until `tick`, for a screen that moves on by itself."""
        return None

    # Changing

    def vet(self, action: str) -> str:
        """The action to carry out for the one that was asked for, or nothing to hold it back."""
        return action

    def typed(self, name: str, value: str) -> None:
        self.fields[name] = value

    def receive(self, content: bytes) -> None:
        """Take a file that the player has chosen."""

    def simulated(self, job: str, reply: str | None, problem: str) -> None:
        """Take the answer to `simulation_wanted`, or the sentence for why there is none."""

    def update(self) -> None:
        """Called after anything has happened: say what is new, and take up what has arrived."""

    def advance(self) -> None:
        """Go on to the next beat."""

    def tick(self) -> None:
        pass

    def warm_up(self) -> None:
        """Called once the screen is painted: load now what would slow the first move."""

    def copy_text(self, text: str, *, taken: str, refused: str) -> None:
        """Say nothing until the clipboard has answered."""

        def report(copied: bool) -> None:
            self.done = taken if copied else f"The browser would not copy it. {refused}"

        self.context.device.copy(text, report)

    def copy(self, link: str) -> None:
        self.copy_text(link, taken=f"Link copied: {link}", refused=f"Copy it from here: {link}")


class Sheet(Screen):
    """A screen with nothing of its own to do."""

    def __init__(self, context: Context, title: str, view: Callable[[], h.Node]) -> None:
        super().__init__(context)
        self.title, self._view = title, view

    def view(self) -> h.Node:
        return self._view()
