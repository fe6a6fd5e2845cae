"""Keeps the save: never half of one, never over another tab's, never over a damaged one."""

from collections.abc import Iterator
from itertools import count
from random import Random

from casino.games.catalogue import UnknownTable
from casino.house.books import NewerSave, read_save
from casino.house.house import House
from casino.storage.codec import encode, parse
from casino.storage.keys import Shelf, Storage

SAVE = "save"
SPARE = "last-good"
PROVEN = "last-opened"  # Known to load, in case a bug ever writes two copies that do not.
NEWER = (
    "Your save was made by a newer version of the casino, so it is left alone. "
    "Reload to update. What you play here will not be saved."
)


class SavedElsewhere(Exception):
    """Another tab has written the save since this one read it."""


def _urgency(key: str) -> int:
    """A damaged save must be safe before the save is replaced, and the save before its extras."""
    return 0 if key.startswith("damaged") else 1 if key == SAVE else 2


class Vault:
    def __init__(self, storage: Storage, rng: Random) -> None:
        """Nothing is written to the storage until `allow_writing`."""
        self.shelf = Shelf(storage, _urgency)
        self.shelf.read_only = True
        self.shelf.on_write = self._note_write
        self._newer = False
        self.news = ""  # What the player should be told about how the save was found.
        self._rng = rng
        self._stored = self.shelf.stored(SAVE)
        self._good: str | None = None
        self._same_player = True  # Whether the rounds on the shelf belong to this house.
        self._adopt(self._open())

    def allow_writing(self, allowed: bool) -> None:
        self.shelf.read_only = self._newer or not allowed
        self.shelf.flush()

    def _note_write(self, key: str, text: str | None) -> None:
        if key == SAVE:
            self._stored = text

    def replace(self, house: House) -> None:
        """Take up a restored backup, as of the next commit."""
        if self._newer:
            raise ValueError("The save here is a newer version's, so it cannot be replaced.")
        self._adopt(house)
        self._same_player = False

    def commit(self) -> None:
        """Write the house's state. Money and rounds go under one key, so they move together."""
        text = encode(self.house.saved())
        if text == self._good and self._same_player and not self.shelf.failing:
            return
        if self.stale:
            raise SavedElsewhere
        self._good = text
        self.shelf.set(SAVE, text)
        self.shelf.set(SPARE, text)
        if not self._same_player:
            self.house.record.history.erase_kept()
        self._same_player = True
        self.house.record.history.flush()

    def roll_back(self) -> None:
        """Forget everything since the last commit."""
        self._same_player = True
        self._adopt(self._read(self._good) if self._good else House(self._rng))

    def _adopt(self, house: House) -> None:
        self.house = house
        house.record.history.shelf = self.shelf

    @property
    def overtaken(self) -> bool:
        """Whether someone else has written the save since this vault last read or wrote it."""
        return self.shelf.stored(SAVE) not in (self._stored, None)

    @property
    def stale(self) -> bool:
        return not self.shelf.read_only and self.overtaken

    @property
    def damaged(self) -> list[str]:
        """The saves that were set aside."""
        return list(self._damaged())

    def _damaged(self) -> Iterator[str]:
        for number in count(1):
            if (text := self.shelf.get(f"damaged-{number}")) is None:
                return
            yield text

    def _read(self, text: str) -> House:
        return House(self._rng, read_save(parse(text)))

    def _open(self) -> House:
        problem = ""
        for key in (SAVE, SPARE, PROVEN):
            if (text := self.shelf.stored(key)) is None:
                continue
            try:
                house = self._read(text)
            except ValueError as error:
                if self._made_by_newer(error):
                    self._newer, self.news = True, NEWER
                    return House(self._rng)
                problem = problem or f"Your save was damaged and has been set aside. {error}"
                self._set_aside(text)
                continue
            self._good = text
            self.shelf.set(PROVEN, text)
            if key != SAVE:
                self.news = f"{problem or 'Your save was missing.'} The last good copy is restored."
                self.shelf.set(SAVE, text)
            return house
        self.news = problem and f"{problem} There was no good copy, so this is a new visit."
        return House(self._rng)

    def _made_by_newer(self, error: ValueError) -> bool:
        """Damage would not give both copies the same unknown table."""
        agreed = self.shelf.stored(SAVE) == self.shelf.stored(SPARE)
        return isinstance(error, NewerSave) or (isinstance(error, UnknownTable) and agreed)

    def _set_aside(self, text: str) -> None:
        if text not in (damaged := self.damaged):
            self.shelf.set(f"damaged-{len(damaged) + 1}", text)
