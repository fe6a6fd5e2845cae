"""Text by key: the browser's storage, with memory to fall back on."""

from collections.abc import Callable
from typing import Protocol

PREFIX = "casino:"  # Other sites may share the origin; we touch no key without it.


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """None removes the key."""


class MemoryStorage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self.items.pop(key, None)
        else:
            self.items[key] = text


class BufferedStorage:
    """Our keys in a storage. What it refuses is kept in memory, and offered again later."""

    def __init__(self, storage: Storage, urgency: Callable[[str], int]) -> None:
        self._storage, self._urgency = storage, urgency
        self._unwritten: dict[str, str | None] = {}
        self.read_only = False
        self.on_write: Callable[[str, str | None], None] = lambda key, text: None

    @property
    def failing(self) -> bool:
        return bool(self._unwritten) and not self.read_only

    def stored(self, key: str) -> str | None:
        """What the storage itself holds."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def get(self, key: str) -> str | None:
        return self._unwritten[key] if key in self._unwritten else self.stored(key)

    def set(self, key: str, text: str | None) -> None:
        self._unwritten[key] = text
        self.flush()

    def _turn(self, key: str) -> tuple[int, bool]:
        """Among equals a removal goes first, since it makes room."""
        return self._urgency(key), self._unwritten[key] is not None

    def flush(self) -> None:
        """Write what matters most first, and nothing past a refusal."""
        for key in sorted(self._unwritten, key=self._turn) if not self.read_only else ():
            try:
                self._storage.set(PREFIX + key, self._unwritten[key])
            except StorageError:
                return
            self.on_write(key, self._unwritten.pop(key))
